use serde_json::json;

use crate::support::{Site, WIPE_OUT, text};

#[test]
fn a_game_outlasts_the_server() {
    let site = Site::new();
    let person = json!({ "type": "person" });
    let created = site.post("/api/games", json!({ "black": person, "white": person })).ok();
    let (id, token) = (text(&created["game"]["id"]), text(&created["token"]));
    site.play_out(&id, [&token, &token], WIPE_OUT);
    site.play(&id, &token, "a1", 9).refused(409, "over");
    let game = site.restart().follow(&format!("/api/games/{id}/live")).until(|_| true);
    assert_eq!(game["result"]["score"], json!({ "black": 64, "white": 0 }));
}
