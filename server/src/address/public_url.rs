//! The `--public-url` setting.

use url::Url;

/// An http or https address that ends in a slash, so that relative links resolve beneath it.
pub fn parse_public_url(text: &str) -> Result<Url, &'static str> {
    let mut url = Url::parse(text)
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https"))
        .ok_or("give a whole address, like https://example.org/mancala/")?;
    let has_login = !url.username().is_empty() || url.password().is_some();
    if has_login || url.query().is_some() || url.fragment().is_some() {
        return Err("give only a host and a path, with no login, query or fragment");
    }
    let path = format!("{}/", url.path().trim_end_matches('/'));
    url.set_path(&path);
    Ok(url)
}
