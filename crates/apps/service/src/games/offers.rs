//! Draws and rematches, which need both players of an online game. The first to ask offers, and
//! the second accepts.

use montano_formats::{Ending, GameResult, Outcome};
use montano_frontend::{
    results::{
        Both, Side,
        game::{Offer, Proposal},
    },
    session::{End, Time, line},
};

use super::create::new_table;
use crate::{
    error::{Error, Result},
    host::Host,
    request::Token,
    table::Table,
};

const AGREED_DRAW: GameResult =
    GameResult { outcome: Outcome::Margin(0.0), ending: Ending::Agreement };

/// The token's side, if it may propose `kind` as the game stands.
fn proposer(table: &Table, token: &Token, kind: Proposal) -> Result<Side> {
    let side = table.held_by(token)?[0].into();
    match kind {
        _ if !table.is_online() => return Err(Error::conflict("only an online game has offers")),
        Proposal::Draw => table.session.check_running()?,
        Proposal::Rematch if table.event.is_some() => {
            return Err(Error::conflict("a tournament's game has no rematch"));
        }
        Proposal::Rematch if table.session.result().is_none() => {
            return Err(Error::conflict("a rematch needs a game that has its result"));
        }
        Proposal::Rematch => {}
    }
    Ok(side)
}

fn is_offered_to(table: &Table, side: Side) -> bool {
    table.offer.is_some_and(|offer| offer.by != side && !offer.declined)
}

fn propose(table: &mut Table, kind: Proposal, by: Side) -> Result<()> {
    if table.offer.is_some_and(|offer| offer.by == by && offer.declined) {
        return Err(Error::conflict("your offer has been declined"));
    }
    table.offer = Some(Offer { kind, by, declined: false });
    Ok(())
}

pub fn draw(table: &mut Table, token: &Token, now: Time) -> Result<()> {
    let side = proposer(table, token, Proposal::Draw)?;
    if !is_offered_to(table, side) {
        return propose(table, Proposal::Draw, side);
    }
    Ok(table.session.finish(End::Declared(AGREED_DRAW.into()), now)?)
}

/// Declines the other's offer, or withdraws one's own.
pub fn refuse(table: &mut Table, token: &Token, kind: Proposal) -> Result<()> {
    let side = proposer(table, token, kind)?;
    table.offer.take_if(|offer| offer.by == side && !offer.declined);
    if let Some(offer) = &mut table.offer {
        offer.declined = true;
    }
    Ok(())
}

/// Offers a rematch or accepts it. The game that comes back then names its `next`.
pub async fn rematch<H: Host>(host: &H, id: String, token: Token) -> Result<Table> {
    let offer = move |table: &mut Table, token: &Token| {
        let side = proposer(table, token, Proposal::Rematch)?;
        if table.next.is_some() || is_offered_to(table, side) {
            return Ok(());
        }
        propose(table, Proposal::Rematch, side)
    };
    let asker = token.clone();
    let table = host.change(id.clone(), move |table, _| offer(table, &asker)).await?;
    if table.next.is_some() || !is_offered_to(&table, table.held_by(&token)?[0].into()) {
        return Ok(table);
    }
    // It is stored before it is named, so that nobody is sent to a game that is not there.
    let next = swapped(&table, host.now())?;
    let (made, named) = (next.id.clone(), next.id.clone());
    host.insert(next).await?;
    let link = move |table: &mut Table, _| {
        table.offer = None;
        table.next.get_or_insert(named);
        Ok(())
    };
    let table = host.change(id, link).await?;
    if table.next.as_ref() != Some(&made) {
        // The request came twice, and the other was first.
        host.change(made, |spare, now| Ok(spare.session.finish(End::Cancelled, now)?)).await?;
    }
    Ok(table)
}

/// The same game from its start, with the colours swapped.
fn swapped(table: &Table, now: Time) -> Result<Table> {
    let session = &table.session;
    let (start, control) =
        (line::cut(session.game(), session.given())?, session.clock().map(|clock| clock.control));
    let seats = Both::each(|color| session.seats()[!color].clone());
    let mut next = Table { public: table.public, ..new_table(start, seats, control, now)? };
    next.await_players();
    Ok(next)
}
