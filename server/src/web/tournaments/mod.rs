//! The routes under `/api/tournaments`.

mod api;
mod lookup;
mod socket;

use std::sync::Arc;

use axum::{
    Router,
    routing::{get, post},
};

use super::App;

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/tournaments", post(api::create))
        .route("/api/tournaments/{code}", get(api::state))
        .route("/api/tournaments/{code}/socket", get(socket::upgrade))
        .route("/api/tournaments/{code}/join", post(api::join))
        .route("/api/tournaments/{code}/pause", post(api::pause))
        .route("/api/tournaments/{code}/start", post(api::start))
        .route("/api/tournaments/{code}/end", post(api::end))
        .route("/api/tournaments/{code}/length", post(api::length))
        .route("/api/tournaments/{code}/lock", post(api::lock))
        .route("/api/tournaments/{code}/rename", post(api::rename))
        .route("/api/tournaments/{code}/remove", post(api::remove))
        .route("/api/tournaments/{code}/delete", post(api::delete))
        .route("/api/tournaments/{code}/results", post(api::results))
}
