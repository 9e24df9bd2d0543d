//! A tournament's plain HTTP routes.

use std::sync::Arc;

use axum::{
    Json,
    extract::State,
    http::{StatusCode, header},
    response::{IntoResponse, NoContent, Response},
};
use kalah::{Deal, Rules};

use super::lookup::Lookup;
use crate::{
    common::{KeyHash, Name},
    protocol::{
        CreateTournament, JoinTournament, LockEntry, OrganiserKey, PausePlayer, Refusal,
        RemovePlayer, RenamePlayer, SetLength, TournamentCreated, TournamentJoined,
        TournamentMessage,
    },
    tournament::{Order, Settings},
    web::{App, api::check_start, extract::JsonBody, limits::Client, refuse},
};

type Done = Result<NoContent, Refusal>;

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

pub async fn state(lookup: Lookup) -> Result<Json<TournamentMessage>, Refusal> {
    let state = lookup.open(None).await?.view(None)?;
    Ok(Json(TournamentMessage::Tournament(state)))
}

pub async fn join(
    lookup: Lookup,
    JsonBody(body): JsonBody<JoinTournament>,
) -> Result<Json<TournamentJoined>, Refusal> {
    let (live, key) = lookup.open_with(&body.key).await?;
    let name = Name::clean(&body.name.unwrap_or_default())?;
    let player = live.join(key, name).await?;
    Ok(Json(TournamentJoined { player }))
}

pub async fn pause(lookup: Lookup, JsonBody(body): JsonBody<PausePlayer>) -> Done {
    let (live, key) = lookup.open_with(&body.key).await?;
    live.pause(key, body.paused).await.map(|()| NoContent)
}

pub async fn start(lookup: Lookup, JsonBody(body): JsonBody<OrganiserKey>) -> Done {
    obey(lookup, &body.key, Order::Start).await
}

pub async fn end(lookup: Lookup, JsonBody(body): JsonBody<OrganiserKey>) -> Done {
    obey(lookup, &body.key, Order::End).await
}

pub async fn length(lookup: Lookup, JsonBody(body): JsonBody<SetLength>) -> Done {
    obey(lookup, &body.key, Order::Length(body.minutes)).await
}

pub async fn lock(lookup: Lookup, JsonBody(body): JsonBody<LockEntry>) -> Done {
    obey(lookup, &body.key, Order::Lock(body.locked)).await
}

pub async fn rename(lookup: Lookup, JsonBody(body): JsonBody<RenamePlayer>) -> Done {
    let name = Name::clean(&body.name)?;
    obey(lookup, &body.key, Order::Rename(body.player, name)).await
}

pub async fn remove(lookup: Lookup, JsonBody(body): JsonBody<RemovePlayer>) -> Done {
    obey(lookup, &body.key, Order::Remove(body.player)).await
}

pub async fn delete(lookup: Lookup, JsonBody(body): JsonBody<OrganiserKey>) -> Done {
    let (live, key) = lookup.open_with(&body.key).await?;
    live.delete(key).await.map(|()| NoContent)
}

pub async fn results(
    lookup: Lookup,
    JsonBody(body): JsonBody<OrganiserKey>,
) -> Result<Response, Refusal> {
    let (live, key) = lookup.open_with(&body.key).await?;
    let as_file = "attachment; filename=tournament.csv";
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
        (header::CONTENT_DISPOSITION, as_file),
    ];
    Ok((headers, live.results(key).await?).into_response())
}

async fn obey(lookup: Lookup, key: &str, order: Order) -> Done {
    let (live, key) = lookup.open_with(key).await?;
    live.obey(key, order).await.map(|()| NoContent)
}
