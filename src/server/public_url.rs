//! The address by which a proxy or a tunnel reaches the server.

use std::str::FromStr;

use axum::http::Uri;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PublicUrl {
    /// These two are spelt as a browser sends them.
    pub(super) host: String,
    pub(super) origin: String,
    /// Without its last slash.
    path: String,
}

impl PublicUrl {
    pub(crate) fn of(&self, rest: &str) -> String {
        format!("{}{}/{rest}", self.origin, self.path)
    }
}

impl FromStr for PublicUrl {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let uri: Uri = text.trim().parse().map_err(drop)?;
        let (scheme, authority) =
            (uri.scheme_str().ok_or(())?.to_lowercase(), uri.authority().ok_or(())?);
        let usual_port = match scheme.as_str() {
            "http" => ":80",
            "https" => ":443",
            _ => return Err(()),
        };
        let has_bad_port = authority.as_str() != authority.host() && authority.port().is_none();
        if text.contains(['@', '?', '#', '*']) || authority.host().is_empty() || has_bad_port {
            return Err(());
        }
        let host = authority.as_str().to_lowercase();
        let host = host.strip_suffix(usual_port).unwrap_or(&host).to_owned();
        Ok(Self {
            origin: format!("{scheme}://{host}"),
            host,
            path: uri.path().trim_end_matches('/').into(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_spelt_as_a_browser_would_or_refused() {
        let link = |text: &str| text.parse::<PublicUrl>().map(|url| url.of("#x"));
        assert_eq!(link(" HTTPS://Chess.Example:443/ "), Ok("https://chess.example/#x".into()));
        assert_eq!(link("http://[::1]:8080/chess/"), Ok("http://[::1]:8080/chess/#x".into()));
        for bad in [
            "",
            "chess.example",
            "ftp://a.example",
            "https://me@a.example",
            "https://a.example/#1",
            "https://a.example:x",
        ] {
            assert_eq!(link(bad), Err(()), "{bad}");
        }
    }
}
