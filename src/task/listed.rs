//! A list of facts as one of a scenario's tables. A shard carries it whole, so `merge` reads no game.

use crate::report::{Body, Grid, Value, View};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Listed {
    title: String,
    data: ListedCells,
    /// The same for people.
    grids: Vec<ListedCells>,
    footer: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct ListedCells {
    caption: Option<String>,
    header: Vec<String>,
    rows: Vec<Vec<Json>>,
    repeated: Option<usize>,
}

impl Listed {
    pub fn new(data: &Grid, View { title, grids, footer, .. }: View) -> Self {
        Self {
            title,
            data: ListedCells::of(data),
            grids: grids.iter().map(ListedCells::of).collect(),
            footer,
        }
    }

    pub fn into_body(self) -> Body {
        let grids = self.grids.into_iter().map(ListedCells::into_grid).collect();
        let view = View { footer: self.footer, ..View::new(self.title, grids) };
        Body::Facts(self.data.into_grid(), view)
    }
}

impl ListedCells {
    fn of(grid: &Grid) -> Self {
        let cell = |value| match value {
            Value::Integer(number) => Json::from(number),
            Value::Real(number) => Json::from(number),
            text => Json::from(text.to_string()),
        };
        let rows = grid.rows().map(|row| row.into_iter().map(cell).collect()).collect();
        let (caption, header) = (grid.caption.clone(), grid.header.clone());
        Self { caption, header, rows, repeated: grid.repeated }
    }

    fn into_grid(self) -> Grid {
        let cell = |json: &Json| {
            let number = json.as_i64().map(Value::Integer).or(json.as_f64().map(Value::Real));
            number.unwrap_or_else(|| json.as_str().into())
        };
        let width = self.header.len();
        let rows =
            self.rows.iter().map(|row| (0..width).map(|at| row.get(at).map(cell).into()).collect());
        let mut grid = Grid::new(self.header, rows);
        (grid.caption, grid.repeated) = (self.caption, self.repeated.map(|it| it.min(width)));
        grid
    }
}
