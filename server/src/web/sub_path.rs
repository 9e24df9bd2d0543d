//! Serves the game under the path of `--public-url`, whether or not a proxy strips that path.

use axum::{Router, extract::Request, http::Uri, middleware::map_request};

pub fn also_under(base_path: &str, routes: Router) -> Router {
    let prefix = base_path.trim_end_matches('/').to_owned();
    if prefix.is_empty() {
        return routes;
    }
    let strip_prefix = move |mut request: Request| {
        if let Some(uri) = beneath(&prefix, request.uri()) {
            *request.uri_mut() = uri;
        }
        async { request }
    };
    // A router's own layers run after it has chosen a route, so the routes go inside another.
    Router::new()
        .fallback_service(routes)
        .layer(map_request(strip_prefix))
}

fn beneath(prefix: &str, uri: &Uri) -> Option<Uri> {
    let (start, rest) = uri
        .path_and_query()?
        .as_str()
        .split_at_checked(prefix.len())?;
    if !start.eq_ignore_ascii_case(prefix) {
        return None;
    }
    match rest.chars().next() {
        Some('/') => rest.parse().ok(),
        Some('?') | None => format!("/{rest}").parse().ok(),
        Some(_) => None,
    }
}
