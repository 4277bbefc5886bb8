//! The names of the bots.

use uno::BotKind;

#[test]
fn kinds_are_read_as_they_are_written() {
    for &kind in BotKind::ALL.iter().chain(&[BotKind::Expert { playouts: 2000 }]) {
        assert_eq!(kind.to_string().to_uppercase().parse(), Ok(kind));
    }
    let error = |name: &str| name.parse::<BotKind>().unwrap_err().to_string();
    assert_eq!(error("expert:100001"), "`expert:` takes a count of playouts from 0 to 100000, not `100001`");
    assert_eq!(
        error("hard:5"),
        "there is no built-in bot `hard:5`; the kinds are random, basic, simple, easy, medium, hard, expert"
    );
}
