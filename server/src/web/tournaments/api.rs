//! A tournament's plain HTTP routes.

use std::sync::Arc;

use axum::{
    Json,
    extract::{Path, State, rejection::PathRejection},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use kalah::{Deal, Rules};

use crate::{
    common::{Code, KeyHash, Name},
    live_tournaments::LiveTournament,
    protocol::{
        CreateTournament, Refusal, RefusalCode, TournamentCreated, TournamentJoined,
        TournamentMessage, TournamentRequest,
    },
    tournament::{Order, Settings},
    web::{App, api::check_start, extract::JsonBody, limits::Client, refuse},
};

const USUAL_MINUTES: u16 = 20;

pub async fn create(
    State(app): State<Arc<App>>,
    client: Client,
    JsonBody(request): JsonBody<CreateTournament>,
) -> Result<Response, Refusal> {
    let organiser = KeyHash::of(&request.key)?;
    let even = Rules::default().dealing(Deal::Even).ok();
    let settings = Settings {
        name: Name::clean(&request.name.unwrap_or_default())?,
        minutes: request.minutes.unwrap_or(USUAL_MINUTES),
        rules: check_start(request.rules.or(even).unwrap_or_default())?,
        made_up_names: request.made_up_names,
    };
    let (settings, storage) = (settings.checked()?, app.rooms.storage());
    // A repeat makes nothing, so it neither counts nor is hidden by the limit.
    let earlier = match app.limits.admit_repeat(client) {
        true => storage.tournament_of(organiser).await?,
        false => None,
    };
    let code = match earlier {
        Some(code) => code,
        None => match app.limits.admit_tournament(client) {
            Ok(()) => storage.create_tournament(organiser, settings).await?,
            Err((limit, wait)) => return Ok(refuse::for_now(limit, wait)),
        },
    };
    app.limits.guesses.note_right(client, code);
    let tournament = code.to_string();
    Ok((StatusCode::CREATED, Json(TournamentCreated { tournament })).into_response())
}

/// The tournament that `typed` names, unless `client` has been guessing and `key` has no part in it.
pub async fn open(
    app: &App,
    client: Client,
    typed: &str,
    key: Option<KeyHash>,
) -> Result<Arc<LiveTournament>, Refusal> {
    let (guesses, code) = (&app.limits.guesses, typed.parse::<Code>().ok());
    let admitted = guesses.admit(client, code);
    if key.is_none() {
        admitted.clone()?;
    }
    let opened = match code {
        Some(code) => app.tournaments.open_afresh(code).await,
        None => Err(Refusal::no_such_tournament()),
    };
    if let Err(limit) = admitted {
        let view = opened.clone().and_then(|live| live.view(key));
        if !view.is_ok_and(|view| view.organiser || view.you.is_some()) {
            return Err(limit);
        }
    }
    match (&opened, code) {
        (Ok(_), Some(code)) => guesses.note_right(client, code),
        (Err(why), _) if why.code == RefusalCode::NoSuchTournament => {
            guesses.note_wrong(client, code)
        }
        _ => {}
    }
    opened
}

pub async fn state(
    State(app): State<Arc<App>>,
    client: Client,
    path: Result<Path<String>, PathRejection>,
) -> Result<Json<TournamentMessage>, Refusal> {
    let Path(code) = path.map_err(|_| Refusal::no_such_tournament())?;
    let state = open(&app, client, &code, None).await?.view(None)?;
    Ok(Json(TournamentMessage::Tournament(state)))
}

pub async fn act(
    State(app): State<Arc<App>>,
    client: Client,
    path: Result<Path<(String, String)>, PathRejection>,
    JsonBody(request): JsonBody<TournamentRequest>,
) -> Result<Response, Refusal> {
    let Path((code, action)) = path.map_err(|_| Refusal::no_such_tournament())?;
    let key = KeyHash::of(&request.key)?;
    let name = || Name::clean(request.name.as_deref().unwrap_or_default());
    let live = open(&app, client, &code, Some(key)).await?;
    let order = match action.as_str() {
        "join" => {
            let player = live.join(key, name()?).await?;
            return Ok(Json(TournamentJoined { player }).into_response());
        }
        "results" => return Ok(as_download(live.results(key).await?)),
        "pause" => return done(live.pause(key, needed(request.paused, "paused")?).await),
        "delete" => return done(live.delete(key).await),
        "start" => Order::Start,
        "end" => Order::End,
        "length" => Order::Length {
            minutes: needed(request.minutes, "minutes")?,
        },
        "lock" => Order::Lock(needed(request.locked, "locked")?),
        "rename" => Order::Rename(needed(request.player, "player")?, name()?),
        "remove" => Order::Remove(needed(request.player, "player")?),
        _ => return Err(Refusal::not_found()),
    };
    done(live.obey(key, order).await)
}

fn needed<T>(value: Option<T>, field: &str) -> Result<T, Refusal> {
    value.ok_or_else(|| RefusalCode::BadMessage.because(format!("missing field `{field}`")))
}

fn done(outcome: Result<(), Refusal>) -> Result<Response, Refusal> {
    outcome.map(|()| StatusCode::NO_CONTENT.into_response())
}

fn as_download(csv: Vec<u8>) -> Response {
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
        (
            header::CONTENT_DISPOSITION,
            "attachment; filename=tournament.csv",
        ),
    ];
    (headers, csv).into_response()
}
