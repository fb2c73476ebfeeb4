//! `/api/lessons`.

use serde_json::json;

use crate::support::*;

#[test]
fn every_exercise_takes_its_answer_and_no_other_move() {
    let site = Site::new();
    let list = site.get("/api/lessons").ok();
    assert_eq!(list["lessons"].as_array().unwrap().len(), 8);
    for outline in list["lessons"].as_array().unwrap() {
        let path = format!("/api/lessons/{}", text(&outline["id"]));
        let steps = site.get(&path).ok()["steps"].clone();
        for number in outline["exercises"].as_array().unwrap() {
            let step = &steps[number.as_u64().unwrap() as usize - 1];
            for square in step["frame"]["legal"].as_array().unwrap() {
                let verdict =
                    site.post(&format!("{path}/steps/{number}"), json!({ "move": square })).ok();
                assert_eq!(
                    verdict["correct"],
                    step["answers"].as_array().unwrap().contains(square)
                );
                assert_eq!(verdict["frames"][0]["last"], *square);
            }
        }
    }
}

#[test]
fn an_illegal_answer_is_explained_and_a_bad_request_is_refused() {
    let site = Site::new();
    let answer = |path: &str, square: &str| {
        site.post(&format!("/api/lessons/{path}"), json!({ "move": square }))
    };
    let verdict = answer("rules/steps/2", "A1").ok();
    assert_eq!([&verdict["correct"], &verdict["frames"]], [&json!(false), &json!([])]);
    assert!(text(&verdict["text"]).starts_with("a1 traps no disc"));

    answer("rules/steps/2", "z9").refused(400, "not a square");
    answer("rules/steps/1", "f5").refused(400, "not an exercise");
    for path in ["rules/steps/0", "rules/steps/99", "chess/steps/1"] {
        answer(path, "f5").refused(404, "no such");
    }
}
