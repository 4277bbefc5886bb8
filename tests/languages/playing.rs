//! Reading and typing other languages at a table.

use serde_json::{Value, json};
use uno::{Code, HostedTable, RuleSet, Table};

use super::catalogues::tags;

const DEALT: &str = "rules official\nplayers Ann Rosa\nhand Ann = red 5, blue 5, yellow 5, green 5, wild\n\
                     hand Rosa = red 1, red 2\ntop = red 5\ndealer Rosa\nstart";

fn table(script: &str) -> Table {
    let mut table = Table::new(RuleSet::Official, Some(0)).in_memory();
    for line in script.lines() {
        table.execute(line).unwrap_or_else(|error| panic!("{line}: {error}"));
    }
    table
}

fn text(table: &mut Table, line: &str) -> String {
    table.execute(line).map_or_else(|error| error.to_string(), |reply| reply.to_string())
}

fn say(host: &mut HostedTable, name: &str, command: &str) -> Value {
    serde_json::from_str(&host.answer(&json!({ "as": name, "command": command }).to_string())).unwrap()
}

#[test]
fn a_move_is_typed_in_any_language_and_saved_in_english() {
    let moves = [
        ("es", "rojo 5", "play red 5"),
        ("es", "ROBAR", "draw"),
        ("es", "comodín azul", "play wild blue"),
        ("es", "comodin azul", "play wild blue"),
        ("es", "juego el cinco azul", "play blue 5"),
        ("es", "comodín v", "play wild green"),
        ("es", "v5", "play green 5"),
        ("es", "b5", "play blue 5"),
        ("es", "y5", "play yellow 5"),
        ("de", "rot 5", "play red 5"),
        ("de", "grun 5", "play green 5"),
        ("de", "ziehen", "draw"),
        ("it", "rosso 5", "play red 5"),
        ("pt-BR", "vermelho 5", "play red 5"),
        ("pt-BR", "jogo o 5 azul", "play blue 5"),
        ("pt-BR", "jogo um curinga verde", "play wild green"),
        ("fr", "rouge 5", "play red 5"),
        ("fr", "je joue un 5 rouge", "play red 5"),
        ("ru", "Красный 5", "play red 5"),
        ("ru", "к5", "play red 5"),
        ("zh-CN", "红5", "play red 5"),
        ("zh-CN", "红５", "play red 5"),
        ("zh-CN", "出红色5", "play red 5"),
    ];
    for (tag, typed, saved) in moves {
        let game =
            |language: &str, line: &str| table(&format!("{DEALT}\nlanguage {language}\n{line}")).saved_game();
        assert_eq!(game(tag, typed), game("en", saved), "{tag}: {typed}");
        assert_eq!(game(tag, saved), game("en", saved), "{tag}: {saved}");
    }
}

#[test]
fn a_short_form_that_could_be_two_cards_is_asked_about() {
    for (tag, typed, answer) in
        [("es", "a5", "amarillo"), ("pt-BR", "a5", "amarelo"), ("de", "g5", "gelb"), ("it", "g5", "giallo")]
    {
        let mut table = table(&format!("{DEALT}\nlanguage {tag}"));
        assert_eq!(table.execute(typed).unwrap_err().code(), Code::Ambiguous);
        let mut host = HostedTable::new(table);
        assert_eq!(say(&mut host, "Ann", typed)["question"]["replies"].as_array().unwrap().len(), 2);
        assert_eq!(say(&mut host, "Ann", answer)["events"][0]["card"], "yellow 5");
    }
}

#[test]
fn names_are_not_translated() {
    let mut table = table("language es\njugadores Rosa, Azul y Zoë");
    assert_eq!(Vec::from_iter(table.players().map(|player| player.name)), ["Rosa", "Azul", "Zoë"]);
    assert!(text(&mut table, "mano Rosa = rojo más dos").contains("Rosa"));
    assert!(text(&mut table, "bot Azul fácil").contains("Azul"));
}

#[test]
fn a_letter_is_a_colour_or_a_word_by_its_place() {
    let mut table = table(&format!("{}\nlanguage pt-BR", DEALT.replace("start", "set multiples on\nstart")));
    assert_eq!(table.execute("curinga a").unwrap_err().code(), Code::Ambiguous);
    table.execute("jogo a 5 vermelha e").unwrap();
    assert!(table.saved_game().contains("play red 5 and"));
}

#[test]
fn chinese_names_are_parted_at_their_and() {
    let table = table("language zh-CN\n玩家 李和生、小红和小明 \"欧阳和小平\" 爷爷和奶奶");
    let names = Vec::from_iter(table.players().map(|player| player.name));
    assert_eq!(names, ["李和生", "小红", "小明", "欧阳和小平", "爷爷", "奶奶"]);
}

#[test]
fn a_line_that_is_not_understood_is_refused_in_the_readers_words() {
    let mut table = table(&format!("{DEALT}\nlanguage fr"));
    assert!(text(&mut table, "chalenge").contains("`défier`"));
    assert_eq!(table.execute("merci").unwrap_err().code(), Code::UnknownCommand);
    assert_eq!(table.execute("j'accepte").unwrap_err().code(), Code::NoPenalty);
    table.execute("language zh-CN").unwrap();
    assert!(!text(&mut table, "猫").contains('过'));
}

#[test]
fn the_colon_after_a_name_may_be_a_wide_one() {
    let mut table = table(&format!("{DEALT}\nlanguage zh-CN"));
    assert_eq!(table.execute("Rosa：红1").unwrap_err().code(), Code::NotYourTurn);
    table.execute("Ann：红5").unwrap();
    assert!(table.saved_game().contains("Ann: play red 5"));
}

#[test]
fn a_saved_game_is_read_in_english_whoever_loads_it() {
    let mut table = table("players Ann y Rosa\nstart\nsave game.uno\nreset\nlanguage es\ncargar game.uno");
    assert_eq!(table.players().count(), 3);
    assert!(!text(&mut table, "state").contains("turn "));
}

#[test]
fn a_tag_finds_its_nearest_language_or_is_refused() {
    let mut table = table("");
    for (tag, found) in
        [("es-MX", "es"), ("pt", "pt-BR"), ("ZH", "zh-CN"), ("espanol", "es"), ("en-GB", "en")]
    {
        let reply = json!(table.execute(&format!("language {tag}")).unwrap());
        assert_eq!(reply["events"][0]["value"], found, "{tag}");
    }
    for tag in ["xx", "und", "123", "fi"] {
        assert_eq!(table.execute(&format!("language {tag}")).unwrap_err().code(), Code::BadValue, "{tag}");
    }
    let listed = text(&mut table, "language");
    assert!(tags().iter().all(|tag| listed.contains(&format!("{tag} ("))), "{listed}");
}

#[test]
fn plurals_are_right() {
    let forms = [
        ("en", ["0 cards", "1 card", "2 cards", "5 cards", "21 cards"]),
        ("es", ["0 cartas", "1 carta", "2 cartas", "5 cartas", "21 cartas"]),
        ("pt-BR", ["0 cartas", "1 carta", "2 cartas", "5 cartas", "21 cartas"]),
        ("fr", ["0 carte", "1 carte", "2 cartes", "5 cartes", "21 cartes"]),
        ("de", ["0 Karten", "1 Karte", "2 Karten", "5 Karten", "21 Karten"]),
        ("it", ["0 carte", "1 carta", "2 carte", "5 carte", "21 carte"]),
        ("ru", ["0 карт", "1 карта", "2 карты", "5 карт", "21 карта"]),
        ("zh-CN", ["0 张牌", "1 张牌", "2 张牌", "5 张牌", "21 张牌"]),
    ];
    for (tag, forms) in forms {
        let mut table = table(&format!("language {tag}"));
        let mut sizes = vec![text(&mut table, "deck clear")];
        sizes.extend((0..21).map(|_| text(&mut table, "deck add red 5")));
        for (count, form) in [0, 1, 2, 5, 21].into_iter().zip(forms) {
            let sentence = sizes[count].trim_end_matches(['.', '。', '\n']).replace(' ', "");
            assert!(sentence.ends_with(&form.replace(' ', "")), "{tag}: {}", sizes[count]);
        }
    }
}

#[test]
fn a_name_that_looks_like_fluent_or_html_stays_text() {
    for tag in tags() {
        let mut table = table(&format!("language {tag}"));
        let shown = text(&mut table, r#"players "{ $player }" "<b>{-x}</b>""#) + &text(&mut table, "start");
        assert!(shown.contains("{ $player }") && shown.contains("<b>{-x}</b>"), "{shown}");
        assert!(!shown.contains(['\u{2068}', '\u{2069}']), "{shown:?}");
    }
}

#[test]
fn under_a_host_each_player_has_a_language() {
    let mut host = HostedTable::new(table(DEALT));
    let chosen = say(&mut host, "Rosa", "language es");
    assert_eq!(Vec::from_iter(chosen["text"]["players"].as_object().unwrap().keys()), ["Rosa"]);
    assert_eq!(say(&mut host, "Ann", "robar")["error"]["code"], "unknown-command");
    host.answer("language de");
    let told = say(&mut host, "Ann", "rot 5")["text"].clone();
    assert!(told["players"]["Rosa"].as_str().unwrap().contains("Ann juega"), "{told}");
    assert!(
        [&told["players"]["Ann"], &told["public"]].iter().all(|text| text.as_str().unwrap().contains("Rot"))
    );
    assert_eq!(say(&mut host, "Rosa", "legal")["data"]["legal"][0], "play red 1");
    assert_eq!(say(&mut host, "Rosa", "robar")["ok"], true);
}

#[test]
fn the_simple_game_keeps_its_wording() {
    let game = |tag: &str| text(&mut table(&format!("language {tag}\nrules simple\nnew")), "log");
    assert_eq!(game("es"), game("en"));
    assert!(game("es").contains("Welcome to Uno"));
}
