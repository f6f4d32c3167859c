# The words of the players' site, beyond those that it shares with the sheets.

site:
  untitled: Player's kit
  skip: Skip to the content
  menu: Site
  languages: {en: English, ru: Русский}
  games: {tabletop: Tabletop, larp: LARP}
  offline: "Saved on this device: these pages now work with no signal."
  no-script: This page needs JavaScript.
  made: Made with mfzprint.
  fonts: Font licences
  # What a screen reader says for an [icon:name] inside a text.
  icons: {cross: miss, tick: hit}
  home:
    lead: The rules in your pocket, the odds before you strike, and sheets to print.
    tabletop: Frame skirmish
  pages:
    tabletop: {tab: Rules, name: Quick reference, about: "Set-up, actions, the attack and its effects."}
    tabletop-odds: {tab: Odds, name: Odds of an attack, about: "Exact chances, whatever parts each frame has left."}
    larp: {tab: Rules, name: Quick reference, about: "A fight, from the first strike to the last card."}
    larp-odds: {tab: Odds, name: Odds of a draw, about: "The cards to add, and the chance of a miss."}
    check: {tab: Passport, name: Passport check, about: Did the masters issue it? Scan the code and see.}
  files:
    tab: Print
    heading: Print and play
    how: PDF. Print at actual size (100%).
    pages: {one: "{n} page", other: "{n} pages"}
    link: "{paper} {pages}: {title}, PDF"
    about:
      tabletop-reference: The whole game on one sheet.
      tabletop-dice: What each face means, and how often it comes up.
      tabletop-tokens: Tokens, stations and bases for every squad.
      tabletop-tools: A ruler and an action point counter for every squad.
      larp-reference: The three stages of a fight, to fold and carry.
  reference:
    contents: On this page
    dice: "Dice: {faces}"
    then: then
    otherwise: otherwise
    end: End
  attack:
    states: {intact: Intact, stunned: Stunned, missing: Destroyed}
    damaged: {defender: Defender damaged, attacker: Attacker damaged}
    by-part: By part
    reset: Both intact
    rules: Rules in force
    counterattack: After a dodge, the defender's two rolls are a **counterattack** on the attacker.†
    glancing: After a dodge, the defender's two rolls are a **glancing hit** on the defender.†
  draw:
    lead: Count every modifier in force.
    deck: Target's skill and weapon cards
    less: "{what}: one less"
    more: "{what}: one more"
    invalid: Type whole numbers, up to 999. A deck cannot have fewer than 0 cards.
    miss: The attack misses
    hit: The attack hits
    add-miss: "**Miss** cards"
    add-hit: "**Hit** cards"
  check:
    heading: Scan or paste
    lead: Point your phone's camera at the QR code on the passport. If it offers a link, open it. If it shows text, paste that here. The code never leaves this device.
    label: Passport code or link
    button: Check
    issue: Issue
    group: Check code starts with
    cards: Cards on day
    caveat: A withdrawn, replaced or photocopied passport also passes. Look for the master's signature or stamp.
    limits: What this page cannot know
    cannot:
      later: "**Later changes.** A passport that was replaced or withdrawn still has a genuine code."
      copies: "**Photocopies.** A copied code is as good as the first. Look for the master's signature or stamp."
      name: "**Whose it is.** The code holds no name, and only the number of cards, not which they are."
      check-code: "**The 12-character check code.** Only a master can verify it, in the event's project."
    verdicts:
      genuine: {name: Genuine code, text: "Signed for **{event}**. The paper must say the same:"}
      other-event: {name: Another event, text: "The masters' key signed this code, but not for **{event}**. It is not valid here."}
      bad-signature: {name: Not genuine, text: "The key of **{event}** did not sign this code. It was altered, or comes from another event. Call a master."}
      cut-short: {name: Cut short, text: Part of the code is missing. Scan it again.}
      newer-code: {name: Cannot be read, text: "The signature is genuine, but the code is of a newer kind than this site knows. Ask a master."}
      not-a-code: {name: Not a code, text: "A passport's code starts with MFZ: and goes on for some 150 capitals and digits."}
      needs-private-key: {name: Ask a master, text: "This looks like a check code, which only a master can verify. Scan the QR code instead."}
      no-ed25519: {name: Cannot check here, text: "This browser cannot check Ed25519 signatures, so it can say nothing about any passport. Update it, try another, or ask a master."}
      insecure: {name: Cannot check here, text: "Browsers check signatures only on secure pages. Open this page with https:// in its address, or ask a master."}
