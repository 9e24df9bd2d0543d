//! Refusals as HTTP answers.

use axum::{
    Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};

use crate::protocol::{Refusal, RefusalCode};

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (status(self.code), Json(self)).into_response()
    }
}

pub async fn wrong_method() -> Refusal {
    RefusalCode::MethodNotAllowed.because("this address does not take that method")
}

fn status(code: RefusalCode) -> StatusCode {
    use RefusalCode::*;
    match code {
        BadMessage => StatusCode::BAD_REQUEST,
        NotSeated => StatusCode::FORBIDDEN,
        NotFound | NoSuchRoom => StatusCode::NOT_FOUND,
        MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
        RoomFull | Stale | GameOver | NotYourTurn | IllegalMove | NotAllowed => {
            StatusCode::CONFLICT
        }
        TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        RateLimited => StatusCode::TOO_MANY_REQUESTS,
        Unavailable => StatusCode::SERVICE_UNAVAILABLE,
    }
}
