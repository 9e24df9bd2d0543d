//! Arbitrary input for everything that reads what a client sent.

use std::net::IpAddr;

use axum::http::{HeaderMap, HeaderValue, header};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};
use serde_json::{Value, json};
use unicode_segmentation::UnicodeSegmentation;

use super::{assets::Asset, headers::content_security_policy, limits::TrustedProxies};
use crate::{
    protocol::{ClientMessage, CreateRoom, JoinRoom, Refusal, RefusalCode, ServerMessage},
    room::{KeyHash, Name, RoomId},
};

fn any_text() -> impl Strategy<Value = String> {
    vec(any::<char>(), 0..40).prop_map(String::from_iter)
}

fn any_header() -> impl Strategy<Value = HeaderValue> {
    let bytes = vec(prop_oneof![0x20..0x7f_u8, 0x80..=0xff_u8], 0..40);
    let likely = "(br|gzip|q=|W/|[0-9a-f.:,;*\" ]){0,20}".prop_map(String::into_bytes);
    prop_oneof![bytes, likely].prop_map(|bytes| bytes.try_into().unwrap())
}

fn any_json() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        (-1..8).prop_map(Value::from),
        any::<u64>().prop_map(Value::from),
        any::<i16>().prop_map(|halves| json!(f64::from(halves) / 2.0)),
        any_text().prop_map(Value::from),
    ];
    leaf.prop_recursive(2, 8, 3, |inner| {
        let field = ("seeds|capture|type|x", inner.clone());
        prop_oneof![
            vec(inner, 0..3).prop_map(Value::from),
            vec(field, 0..3).prop_map(Value::from_iter),
        ]
    })
}

/// Real field names with arbitrary values, which get much further than noise does.
fn any_request() -> impl Strategy<Value = Value> {
    let kinds = "hello|move|undo|rematch|accept|decline|resign|ping|other";
    let names = "key|name|seat|opponent|rules|version|pit|game|to|offer|id";
    (kinds, vec((names, any_json()), 0..6)).prop_map(|(kind, fields)| {
        Value::from_iter(fields.into_iter().chain([("type".into(), kind.into())]))
    })
}

fn only_bad_messages(bytes: &[u8]) -> bool {
    let errors = [
        serde_json::from_slice::<ClientMessage>(bytes).err(),
        serde_json::from_slice::<CreateRoom>(bytes).err(),
        serde_json::from_slice::<JoinRoom>(bytes).err(),
    ];
    let mut refusals = errors.into_iter().flatten().map(Refusal::from);
    refusals.all(|refusal| refusal.code == RefusalCode::BadMessage && !refusal.message.is_empty())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_message_or_body_is_read_or_refused(
        request in any_request(),
        noise in vec(any::<u8>(), 0..9),
        at in any::<prop::sample::Index>(),
    ) {
        let mut bytes = request.to_string().into_bytes();
        prop_assert!(only_bad_messages(&bytes));
        let at = at.index(bytes.len());
        bytes.splice(at..=at, noise);
        prop_assert!(only_bad_messages(&bytes));
    }

    #[test]
    fn a_refusal_repeats_any_id(mut request in any_request(), id in any_json()) {
        request["id"] = id.clone();
        let answer = json!(ServerMessage::refusing(&request.to_string(), Refusal::not_found()));
        prop_assert_eq!(answer.get("id"), Some(&id));
    }

    #[test]
    fn a_move_is_read_only_with_a_real_pit(pit in any_json()) {
        let message = json!({"type": "move", "version": 0, "pit": pit}).to_string();
        let real = pit.as_u64().is_some_and(|pit| (1..=6).contains(&pit));
        prop_assert_eq!(serde_json::from_str::<ClientMessage>(&message).is_ok(), real);
    }

    #[test]
    fn a_cleaned_name_is_short_safe_and_stays_as_it_is(typed in any_text()) {
        if let Ok(Some(name)) = Name::clean(&typed) {
            let text = name.as_str();
            prop_assert!(text.len() <= 256 && text.graphemes(true).count() <= 24);
            let unsafe_to_show = |each: char| each.is_control() || each == '\u{202E}';
            prop_assert!(!text.contains(unsafe_to_show));
            prop_assert_eq!(Name::clean(text), Ok(Some(name.clone())));
        }
    }

    #[test]
    fn a_room_id_is_32_hex_digits(text in prop_oneof![any_text(), "[0-9a-fA-F]{31}[0-9a-hé-]{0,2}"]) {
        let valid = text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        let read = text.parse::<RoomId>().ok().map(|id| id.to_string());
        prop_assert_eq!(read, valid.then(|| text.to_lowercase()));
    }

    #[test]
    fn a_key_is_long_and_url_safe(key in prop_oneof![any_text(), "[a-z~-]{15,140}[ /é]?"]) {
        if KeyHash::of(&key).is_ok() {
            prop_assert!((22..=128).contains(&key.len()) && key.is_ascii());
            prop_assert!(!key.contains([' ', '/']));
        }
    }

    #[test]
    fn nothing_that_a_client_forwards_changes_who_it_is(
        forged in any_header(),
        separate_line in any::<bool>(),
    ) {
        let (proxy, client) = (IpAddr::from([10, 0, 0, 1]), IpAddr::from([192, 0, 2, 1]));
        let lines = match separate_line {
            true => vec![forged.as_bytes().to_vec(), b"192.0.2.1".to_vec()],
            false => vec![[forged.as_bytes(), b", 192.0.2.1"].concat()],
        };
        let mut headers = HeaderMap::new();
        for line in lines {
            headers.append("x-forwarded-for", line.try_into().unwrap());
        }
        let proxies = TrustedProxies(vec![proxy.into()]);
        prop_assert_eq!(proxies.client(proxy, &headers), client.into());
        headers.insert("x-forwarded-for", forged);
        prop_assert_eq!(proxies.client(client, &headers), client.into());
        proxies.client(proxy, &headers);
    }

    #[test]
    fn no_host_adds_anything_but_its_own_sockets_to_the_policy(host in any_header()) {
        let (plain, policy) = (content_security_policy(None), content_security_policy(Some(&host)));
        let added = policy.to_str().unwrap().strip_prefix(plain.to_str().unwrap()).unwrap();
        prop_assert!(!added.contains([';', ',', '*', '\'']));
        let schemes = added.split_whitespace().map(|source| source.split("://").next().unwrap());
        prop_assert!(added.is_empty() || schemes.eq(["ws", "wss"]));
    }

    #[test]
    fn any_caching_header_gets_the_file_or_a_304(
        name in select(vec![header::ACCEPT_ENCODING, header::IF_NONE_MATCH]),
        value in any_header(),
    ) {
        let headers = HeaderMap::from_iter([(name, value)]);
        let status = Asset::find("index.html", &headers).unwrap().respond(&headers).status();
        prop_assert!(status == 200 || status == 304);
    }
}
