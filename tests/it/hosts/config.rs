use refrain::host::Config;
use refrain::host::Host;

use super::Machine;
use crate::support::Scratch;

const FULL: &str = "\
host: hermes
zone: Asia/Shanghai
channel: telegram:Sam
logs:
  - ~/logs
  - kept
retention_days: 30
hosts:
  openclaw-net: /srv/memory
  openclaw:
    command: bin/openclaw
";

fn load(scratch: &Scratch, content: impl AsRef<[u8]>) -> Result<Config, String> {
    scratch.write("home/config.yaml", content);
    let loaded = Config::load_for(scratch.path("home"), scratch.path("me"));
    loaded.map_err(|error| error.to_string())
}

#[test]
fn every_key_is_read() {
    let scratch = Scratch::new();
    let config = load(&scratch, FULL).unwrap();
    assert_eq!(config.host, Host::Hermes);
    assert_eq!(config.zone().name(), "Asia/Shanghai");
    assert_eq!(config.channel, "telegram:Sam");
    assert_eq!(
        config.logs,
        ["me/logs", "home/kept"].map(|it| scratch.path(it))
    );
    assert_eq!(config.retention_days, 30);
    assert!(config.folder(Host::OpenClawNet).ends_with("srv/memory"));
    assert_eq!(config.folder(Host::Codex), scratch.path("me/.codex"));
    let command = config.settings(Host::OpenClaw).command;
    assert_eq!(command, Some(scratch.path("home/bin/openclaw")));
}

#[test]
fn a_file_as_people_save_it_means_the_same() {
    let scratch = Scratch::new();
    let read = |content: &[u8]| format!("{:?}", load(&scratch, content).unwrap());
    let respelled = (FULL.replace("host: hermes", "Host: Hermes"))
        .replace("zone: Asia/Shanghai", "TimeZone: asia/shanghai")
        .replace("telegram", "Telegram")
        .replace("retention_days: 30", "retention-days: '30'  # a month")
        .replace("openclaw-net", "OpenClaw.NET");
    let windows = format!("\u{feff}\n{FULL}\n\n").replace('\n', "\r\n");
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for variant in [respelled.as_bytes(), windows.as_bytes(), &utf16] {
        assert_eq!(read(variant), read(FULL.as_bytes()));
    }
}

#[test]
fn an_empty_file_or_key_gives_the_defaults() {
    for content in ["", "# nothing yet\n", "host:\nlogs:\nhosts:\n  hermes:\n"] {
        let machine = Machine::with(content);
        let config = machine.hosts.config();
        assert_eq!((config.host, config.channel.as_str()), (Host::Home, "cron"));
        assert!(config.logs.is_empty() && config.zone.is_none());
    }
}

#[test]
fn every_mistake_is_named_with_its_line() {
    let scratch = Scratch::new();
    let content = "host: hermse\nzone: Beijing\nchanel: slack\nretention_days: 0\n\
                   Host: codex\nhosts:\n  cursor: /x\n  codex: { path: [a, b] }\n";
    let report = load(&scratch, content).unwrap_err();
    let home = format!("{}", scratch.path("home").join("").display());
    insta::assert_snapshot!(report.replace(&home, ""), @r"
    config.yaml:1: unknown host `hermse`; did you mean `hermes`?
    config.yaml:2: `Beijing` is not a known time zone: use a name such as Europe/Berlin, Asia/Shanghai or UTC
    config.yaml:3: unknown key `chanel`; did you mean `channel`?
    config.yaml:4: `0` is not a whole number of days from 1 to 36500
    config.yaml:5: `host` is given twice
    config.yaml:7: unknown host `cursor`; use home, openclaw, openclaw-net, hermes, claude-code, codex
    config.yaml:8: expected one value here, not a list or a map
    ");
}

#[test]
fn broken_yaml_is_named_with_its_line() {
    let report = load(&Scratch::new(), "host: hermes\nzone: a: b\n").unwrap_err();
    assert!(report.contains("config.yaml:2: "), "{report}");
}
