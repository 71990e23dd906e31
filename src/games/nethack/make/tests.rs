use super::super::edition::Edition;
use super::*;

#[test]
fn loads() {
    for edition in [Edition::NetHack, Edition::SlashEm] {
        let now = std::time::Instant::now();
        let stock = Stock::of(edition);
        let mut catalog = crate::model::Catalog::default();
        stock.fill(&mut catalog);
        println!("{:?}", now.elapsed());
        kit::Kits::of(stock);
        println!("{:?}", now.elapsed());
        crate::question::phrase::Lexicon::new(&catalog);
    }
}
