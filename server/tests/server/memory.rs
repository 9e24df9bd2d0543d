use serde_json::json;

use crate::support::{SAM, Server};

fn may_have_huge_pages(process: u32) -> bool {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    status.contains("THP_enabled:\t1")
}

#[tokio::test]
async fn huge_pages_wait_for_a_crowd() {
    let server = Server::start_with(&["--no-rate-limits"]).await;
    let room = server.create(json!({"key": SAM})).await;
    assert!(!may_have_huge_pages(server.id()));

    let mut crowd = Vec::new();
    for _ in 0..300 {
        crowd.push(server.enter(&room, SAM).await);
    }
    let allowed_here = may_have_huge_pages(std::process::id());
    assert_eq!(may_have_huge_pages(server.id()), allowed_here);
}
