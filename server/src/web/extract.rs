//! Reads the parts of a request. axum's own extractors refuse in plain text; these use our codes.

use std::{sync::Arc, time::Duration};

use axum::{
    Extension,
    body::Bytes,
    extract::{FromRequest, FromRequestParts, Path, Request, rejection::ExtensionRejection},
    http::{StatusCode, request::Parts},
};
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use super::{App, connections::Peer, limits::Client};
use crate::{
    common::RoomId,
    protocol::{MAX_MESSAGE_BYTES, Refusal, RefusalCode},
};

/// How long a client may take to send a request's body.
const BODY_TIMEOUT: Duration = Duration::from_secs(10);

/// A request's body, read as JSON whatever its `Content-Type` says.
pub struct JsonBody<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for JsonBody<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Self, Refusal> {
        match timeout(BODY_TIMEOUT, Bytes::from_request(request, state)).await {
            Ok(Ok(body)) => Ok(JsonBody(naming_the_field(&body)?)),
            Ok(Err(rejection)) if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE => {
                let limit = format!("a request's body has at most {MAX_MESSAGE_BYTES} bytes");
                Err(RefusalCode::TooLarge.because(limit))
            }
            _ => Err(RefusalCode::BadMessage.because(format!(
                "a request's body must arrive whole within {BODY_TIMEOUT:?}"
            ))),
        }
    }
}

fn naming_the_field<T: DeserializeOwned>(body: &[u8]) -> Result<T, Refusal> {
    let mut json = serde_json::Deserializer::from_slice(body);
    let value = serde_path_to_error::deserialize(&mut json)
        .map_err(|error| RefusalCode::BadMessage.because(error.to_string()))?;
    json.end()?;
    Ok(value)
}

impl FromRequestParts<Arc<App>> for Client {
    type Rejection = ExtensionRejection;

    async fn from_request_parts(
        parts: &mut Parts,
        app: &Arc<App>,
    ) -> Result<Self, Self::Rejection> {
        let Extension(Peer(peer)) = Extension::from_request_parts(parts, app).await?;
        Ok(app.limits.proxies.client(peer, &parts.headers))
    }
}

impl<S: Send + Sync> FromRequestParts<S> for RoomId {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<RoomId, Refusal> {
        let path = Path::<String>::from_request_parts(parts, state).await;
        let id = path.ok().and_then(|path| path.parse().ok());
        id.ok_or_else(Refusal::no_such_room)
    }
}
