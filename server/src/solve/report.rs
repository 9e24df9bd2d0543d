//! What `solve` prints for one position.

use std::fmt;

use kalah::{BySide, Pit, Position, Side};
use serde::Serialize;

const NAMES: BySide<&str> = BySide {
    red: "Red",
    blue: "Blue",
};

pub struct Report {
    pub position: Position,
    pub mover: Side,
    /// The mover's final store less the rival's.
    pub margin: i32,
    pub best: Pit,
    /// The margin after each pit that has seeds, if that was asked for.
    pub pits: Option<Vec<Option<i32>>>,
}

impl Report {
    pub fn json(&self) -> String {
        #[derive(Serialize)]
        struct Line<'a> {
            position: String,
            margin: i32,
            #[serde(skip_serializing_if = "Option::is_none")]
            pits: &'a Option<Vec<Option<i32>>>,
        }
        let line = Line {
            position: self.position.to_string(),
            margin: self.margin,
            pits: &self.pits,
        };
        serde_json::to_string(&line).expect("a line is plain data")
    }
}

impl fmt::Display for Report {
    /// The mover's pits are the lower row, so that the table's columns lie under them.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (own, rival) = (self.mover, self.mover.rival());
        let (pits, stores) = (self.position.pits(), self.position.stores());
        let rival_store = format!("[{}]", stores[rival]);
        writeln!(f, "{}\n", self.position)?;
        writeln!(
            f,
            "{:4} {rival_store:>4}{}",
            NAMES[rival],
            row(pits[rival].iter().rev())
        )?;
        writeln!(f, "{:9}{}  [{}]\n", NAMES[own], row(pits[own]), stores[own])?;
        writeln!(f, "{:9}{}", "Pit", row(1..=6))?;
        let only_best = || {
            Pit::ALL
                .map(|pit| (pit == self.best).then_some(self.margin))
                .to_vec()
        };
        let margins = self.pits.clone().unwrap_or_else(only_best);
        let cells = margins
            .iter()
            .map(|margin| margin.map_or(String::new(), signed));
        writeln!(f, "{:9}{}\n", "Margin", row(cells).trim_end())?;
        let outcome = match self.margin {
            0 => "draws".to_owned(),
            lead @ 1.. => format!("wins by {lead}"),
            lead => format!("loses by {}", -lead),
        };
        writeln!(
            f,
            "With perfect play, {} sows pit {} and {outcome}.",
            NAMES[own],
            self.best.number()
        )
    }
}

fn row(cells: impl IntoIterator<Item = impl fmt::Display>) -> String {
    cells.into_iter().map(|cell| format!("{cell:>5}")).collect()
}

fn signed(margin: i32) -> String {
    if margin > 0 {
        format!("+{margin}")
    } else {
        margin.to_string()
    }
}
