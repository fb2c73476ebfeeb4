//! A tournament as anyone with its link may see it: without tokens.

use serde_json::{Value, json};

use super::store::Event;

pub fn of(event: &Event) -> Value {
    let (tournament, config) = (&event.tournament, event.tournament.config());
    let players = tournament.players().iter().map(|player| {
        json!({ "name": player.name, "computer": player.engine, "withdrawn": player.withdrawn })
    });
    let rounds = tournament.rounds().iter().map(|round| {
        let games = tournament.fixtures()[round.games.clone()].iter().map(|game| {
            json!({
                "number": game.number,
                "black": game.players[0],
                "white": game.players[1],
                "discs": game.score.as_ref().map(|score| score.discs),
                "ending": game.score.as_ref().map(|score| score.ending),
                "has_moves": game.has_moves(),
            })
        });
        json!({ "games": games.collect::<Value>(), "bye": round.bye, "sitting_out": round.sitting_out })
    });
    let table = tournament.table();
    json!({
        "id": event.id,
        "name": config.name,
        "date": config.date,
        "format": config.format,
        "rules": config.rules,
        "games": config.games,
        "online": event.venue.online,
        "clock": event.venue.clock,
        "planned_rounds": tournament.planned_rounds(),
        "has_more_rounds": tournament.has_more_rounds(),
        "players": players.collect::<Value>(),
        "rounds": rounds.collect::<Value>(),
        "legend": table.legend().iter().map(ToString::to_string).collect::<Vec<_>>(),
        "legend_messages": table.legend(),
        "table": table,
    })
}
