//! Serves the web app from inside the binary. `build.rs` builds and compresses it.

use std::{borrow::Cow, sync::Arc};

use axum::{
    body::Bytes,
    extract::State,
    http::{HeaderMap, HeaderName, Method, StatusCode, Uri, header},
    response::{AppendHeaders, IntoResponse, Response},
};
use rust_embed::Embed;
use sha2::{Digest, Sha256};

use super::{App, headers::plain_host, refuse};
use crate::protocol::Refusal;

/// For the files in `assets/`, whose names change whenever their contents do.
const KEEP_FOR_EVER: &str = "public, max-age=31536000, immutable";
const ASK_EACH_TIME: &str = "no-cache";
/// Each encoding with the suffix of its files, the smallest first.
const ENCODINGS: [(&str, &str); 2] = [("br", ".br"), ("gzip", ".gz")];

#[derive(Embed)]
#[folder = "$OUT_DIR/client"]
struct Client;

/// One file in one encoding.
#[derive(Clone)]
pub struct Asset {
    body: Bytes,
    hash: [u8; 32],
    content_type: String,
    encoding: Option<&'static str>,
    cache_control: &'static str,
}

pub async fn page(State(app): State<Arc<App>>, headers: HeaderMap) -> Response {
    let public = app.addresses.public.as_ref().map(ToString::to_string);
    let asked_at = || {
        Some(format!(
            "http://{}/",
            plain_host(headers.get(header::HOST))?
        ))
    };
    let address = public.or_else(asked_at).unwrap_or_default();
    Asset::page(app.addresses.base_path(), &address).respond(&headers)
}

/// Answers every request that no route has claimed.
pub async fn file(method: Method, uri: Uri, headers: HeaderMap) -> Result<Response, Refusal> {
    let path = uri.path().trim_start_matches('/');
    let asset = Asset::find(path, &headers).ok_or_else(Refusal::not_found)?;
    match method {
        Method::GET | Method::HEAD => Ok(asset.respond(&headers)),
        _ => Err(refuse::wrong_method().await),
    }
}

impl Asset {
    /// The app's one page, with every address in it resolving under `base_path`. The compressed
    /// copies have the wrong base, and the page is small, so it is always sent as it is.
    fn page(base_path: &str, address: &str) -> Asset {
        let file = Client::get("index.html").expect("the build script always writes a page");
        let html = String::from_utf8_lossy(&file.data)
            .replace(
                r#"<base href="/">"#,
                &format!(r#"<base href="{base_path}">"#),
            )
            // Messengers ignore the base, and need their picture's whole address.
            .replace(
                r#"content="preview.jpg""#,
                &format!(r#"content="{address}preview.jpg""#),
            );
        Asset {
            hash: Sha256::digest(&html).into(),
            body: html.into(),
            content_type: "text/html; charset=utf-8".to_owned(),
            encoding: None,
            cache_control: ASK_EACH_TIME,
        }
    }

    pub fn find(path: &str, request: &HeaderMap) -> Option<Asset> {
        let plain = Client::get(path)?;
        let content_type = plain.metadata.mimetype().to_owned();
        let (encoding, file) = ENCODINGS
            .into_iter()
            .filter(|(encoding, _)| accepts(request, encoding))
            .find_map(|(encoding, suffix)| {
                Some((Some(encoding), Client::get(&format!("{path}{suffix}"))?))
            })
            .unwrap_or((None, plain));
        Some(Asset {
            hash: file.metadata.sha256_hash(),
            body: match file.data {
                Cow::Borrowed(embedded) => Bytes::from_static(embedded),
                Cow::Owned(bytes) => bytes.into(),
            },
            content_type,
            encoding,
            cache_control: if path.starts_with("assets/") {
                KEEP_FOR_EVER
            } else {
                ASK_EACH_TIME
            },
        })
    }

    pub fn respond(self, request: &HeaderMap) -> Response {
        let etag = format!("\"{}\"", hex::encode(&self.hash[..16]));
        let caching = [
            (header::ETAG, etag.as_str()),
            (header::CACHE_CONTROL, self.cache_control),
            (header::VARY, "accept-encoding"),
        ];
        // A proxy that compresses an answer marks its tag as weak.
        let unchanged = listed(request, header::IF_NONE_MATCH)
            .any(|tag| tag == "*" || tag.trim_start_matches("W/") == etag);
        if unchanged {
            return (StatusCode::NOT_MODIFIED, caching).into_response();
        }
        let content_type = [(header::CONTENT_TYPE, self.content_type)];
        let encoding = AppendHeaders(self.encoding.map(|name| (header::CONTENT_ENCODING, name)));
        (caching, content_type, encoding, self.body).into_response()
    }
}

fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    listed(request, header::ACCEPT_ENCODING).any(|item| {
        let (name, weight) = item.split_once(';').unwrap_or((item, "q=1"));
        let weight = weight.trim().trim_start_matches("q=").parse::<f32>();
        name.trim().eq_ignore_ascii_case(encoding) && weight.is_ok_and(|weight| weight > 0.0)
    })
}

/// The items of a comma-separated header.
fn listed(request: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lines = request.get_all(name).into_iter();
    lines
        .filter_map(|line| line.to_str().ok())
        .flat_map(|line| line.split(',').map(str::trim))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_encoding_must_be_listed_with_some_weight() {
        let takes_brotli = |list: &str| {
            let header = (header::ACCEPT_ENCODING, list.parse().unwrap());
            accepts(&HeaderMap::from_iter([header]), "br")
        };
        assert!(takes_brotli("gzip, deflate, br"));
        assert!(takes_brotli("BR; q=0.5"));
        assert!(!takes_brotli("gzip, br;q=0"));
        assert!(!takes_brotli("gzip, zebra"));
    }
}
