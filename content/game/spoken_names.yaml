# What items and places are called: the name of one, then of several (in Korean, the counter), then other names that are
# understood. A | marks the seam of a compound, so that its last part will do in an order. English may go by the ids.
# The German and the Korean are model-written.
spoken_names:
  # Coin and containers
  gold_coin: {en: [gold coin, gold], de: [Gold|münze, Gold|münzen], ko: [금화, 닢]}
  gold: {de: [Gold, Gold], ko: [금화, 닢, 골드]}
  backpack: {de: [Rucksack, Rucksäcke], ko: [가방, 개, 배낭]}
  bag: {de: [Beutel, Beutel], ko: [주머니, 개]}
  bank_box: {de: [Bankfach, Bankfächer], ko: [은행 보관함, 개]}
  # Food and drink
  wheat_plant: {de: [Weizenfeld, Weizenfelder], ko: [밀밭, 개]}
  wheat_sheaf: {de: [Weizen|garbe, Weizen|garben, Weizen], ko: [밀단, 단]}
  sack_of_flour: {de: [Sack Mehl, Säcke Mehl], ko: [밀가루, 포대]}
  open_sack_of_flour: {de: [offener Sack Mehl, offene Säcke Mehl], ko: [개봉한 밀가루, 포대]}
  pitcher_of_water: {de: [Krug Wasser, Krüge Wasser], ko: [물 주전자, 개]}
  empty_pitcher: {de: [leerer Krug, leere Krüge], ko: [빈 주전자, 개]}
  dough: {de: [Teig, Teige], ko: [반죽, 덩이]}
  bread_loaf: {de: [Brot, Brote, Laib Brot], ko: [빵, 덩이]}
  meat: {de: [Fleisch, Stück Fleisch], ko: [고기, 덩이]}
  raw_ribs: {de: [rohe Rippchen, rohe Rippchen], ko: [생 갈비, 덩이]}
  raw_bird: {de: [roher Vogel, rohe Vögel, Geflügel], ko: [생 새고기, 마리]}
  raw_lamb_leg: {de: [rohe Lamm|keule, rohe Lamm|keulen], ko: [생 양다리, 개]}
  fish: {de: [Fisch, Fische], ko: [물고기, 마리, 생선]}
  plain_fish: {de: [Fisch, Fische], ko: [물고기, 마리, 생선]}
  named_fish: {de: [seltener Fisch, seltene Fische], ko: [희귀 물고기, 마리]}
  magic_fish: {de: [Zauber|fisch, Zauber|fische], ko: [마법 물고기, 마리]}
  raw_fish_steak: {de: [rohes Fisch|steak, rohe Fisch|steaks], ko: [날 생선 스테이크, 조각]}
  fish_steak: {de: [Fisch|steak, Fisch|steaks], ko: [생선 스테이크, 조각]}
  ale: {de: [Bier, Bier], ko: [에일, 잔, 맥주]}
  bottle_of_ale: {de: [Flasche Bier, Flaschen Bier], ko: [에일, 병, 맥주]}
  bottle_of_wine: {de: [Flasche Wein, Flaschen Wein], ko: [포도주, 병, 와인]}
  apple: {de: [Apfel, Äpfel], ko: [사과, 개]}
  cheese: {de: [Käse, Käse], ko: [치즈, 조각]}
  # Cloth and leather
  bolt_of_cloth: {de: [Stoff|ballen, Stoff|ballen], ko: [옷감, 필]}
  cloth: {de: [Stoff, Stoffe, Tuch], ko: [헝겊, 장]}
  hides: {de: [Tier|haut, Tier|häute, Fell], ko: [생가죽, 장]}
  leather: {de: [Leder, Stück Leder], ko: [가죽, 장]}
  wool: {de: [Wolle, Bündel Wolle], ko: [양털, 개]}
  feather: {de: [Feder, Federn], ko: [깃털, 개]}
  fancy_dress: {de: [Fest|kleid, Fest|kleider], ko: [고급 드레스, 벌]}
  leather_gloves: {de: [Paar Leder|handschuhe, Paar Leder|handschuhe], ko: [가죽 장갑, 켤레]}
  studded_gloves: {de: [Paar Nieten|handschuhe, Paar Nieten|handschuhe], ko: [징 박힌 장갑, 켤레]}
  leather_sleeves: {de: [Paar Leder|ärmel, Paar Leder|ärmel], ko: [가죽 소매, 벌]}
  leather_tunic: {de: [Leder|wams, Leder|wämser], ko: [가죽 튜닉, 벌]}
  old_footwear: {de: [alter Schuh, alte Schuhe], ko: [낡은 신발, 켤레]}
  bandage: {de: [Verband, Verbände, Bandage], ko: [붕대, 개]}
  # Potions and magic
  potion: {de: [Trank, Tränke], ko: [물약, 병, 포션]}
  heal_potion: {de: [Heil|trank, Heil|tränke], ko: [치료 물약, 병, 회복 물약, 힐 포션]}
  cure_potion: {de: [Gegengift|trank, Gegengift|tränke, Gegengift], ko: [해독 물약, 병, 해독제, 큐어 포션]}
  empty_bottle: {de: [leere Flasche, leere Flaschen], ko: [빈 병, 개]}
  scroll: {de: [Schriftrolle, Schriftrollen], ko: [두루마리, 장, 스크롤]}
  strength_scroll: {de: [Stärke|rolle, Stärke|rollen], ko: [힘 두루마리, 장]}
  magic_arrow_scroll: {de: [Zauberpfeil|rolle, Zauberpfeil|rollen], ko: [마법 화살 두루마리, 장]}
  lightning_scroll: {de: [Blitz|rolle, Blitz|rollen], ko: [번개 두루마리, 장]}
  heal_scroll: {de: [Heil|rolle, Heil|rollen], ko: [치료 두루마리, 장]}
  greater_heal_scroll: {de: [große Heil|rolle, große Heil|rollen], ko: [상급 치료 두루마리, 장]}
  fireball_scroll: {de: [Feuerball|rolle, Feuerball|rollen], ko: [화염구 두루마리, 장]}
  recall_scroll: {de: [Rückruf|rolle, Rückruf|rollen], ko: [리콜 두루마리, 장]}
  mark_scroll: {de: [Markierungs|rolle, Markierungs|rollen], ko: [마크 두루마리, 장]}
  spellbook: {de: [Zauberbuch, Zauberbücher], ko: [마법책, 권]}
  runebook: {de: [Runenbuch, Runenbücher], ko: [룬북, 권]}
  recall_rune: {de: [Rückruf|rune, Rückruf|runen], ko: [리콜 룬, 개]}
  marked_rune: {de: [markierte Rune, markierte Runen], ko: [마크된 룬, 개]}
  reagent: {de: [Reagenz, Reagenzien], ko: [시약, 개]}
  black_pearl: {de: [schwarze Perle, schwarze Perlen], ko: [흑진주, 개]}
  blood_moss: {de: [Blut|moos, Blut|moos], ko: [핏빛 이끼, 개]}
  garlic: {de: [Knoblauch, Knoblauch], ko: [마늘, 개]}
  ginseng: {de: [Ginseng, Ginseng], ko: [인삼, 개]}
  mandrake_root: {de: [Alraunen|wurzel, Alraunen|wurzeln, Alraune], ko: [맨드레이크 뿌리, 개]}
  nightshade: {de: [Nachtschatten, Nachtschatten], ko: [나이트셰이드, 개]}
  sulfurous_ash: {de: [Schwefel|asche, Schwefel|asche], ko: [유황 재, 개]}
  spiders_silk: {de: [Spinnen|seide, Spinnen|seide], ko: [거미줄, 개]}
  # Tools and instruments
  mortar_pestle: {de: [Mörser, Mörser], ko: [막자사발, 개]}
  scissors: {de: [Schere, Scheren], ko: [가위, 개]}
  sewing_kit: {de: [Nähzeug, Nähzeuge], ko: [바느질 도구, 개]}
  skinning_knife: {de: [Häute|messer, Häute|messer], ko: [가죽 칼, 자루]}
  fishing_pole: {de: [Angel|rute, Angel|ruten], ko: [낚싯대, 대]}
  skillet: {de: [Pfanne, Pfannen], ko: [프라이팬, 개]}
  shovel: {de: [Schaufel, Schaufeln], ko: [삽, 자루]}
  pickaxe: {de: [Spitz|hacke, Spitz|hacken], ko: [곡괭이, 자루]}
  tongs: {de: [Zange, Zangen], ko: [집게, 개]}
  tinker_tools: {de: [Bastel|werkzeug, Bastel|werkzeuge], ko: [땜장이 도구, 개]}
  tinker_kit: {de: [Werkzeug|kasten, Werkzeug|kästen], ko: [공구 상자, 개]}
  hatchet: {de: [Beil, Beile], ko: [손도끼, 자루]}
  saw: {de: [Säge, Sägen], ko: [톱, 자루]}
  lockpick: {de: [Dietrich, Dietriche], ko: [자물쇠 따개, 개]}
  treasure_map: {de: [Schatz|karte, Schatz|karten], ko: [보물 지도, 장]}
  lute: {de: [Laute, Lauten], ko: [류트, 대]}
  drums: {de: [Trommel, Trommeln], ko: [드럼, 개]}
  tambourine: {de: [Tamburin, Tamburine], ko: [탬버린, 개]}
  lap_harp: {de: [Schoß|harfe, Schoß|harfen], ko: [작은 하프, 대]}
  harp: {de: [Harfe, Harfen], ko: [하프, 대]}
  # Arms
  weapon: {de: [Waffe, Waffen], ko: [무기, 자루]}
  armour: {de: [Rüstung, Rüstungen], ko: [갑옷, 벌]}
  sword: {de: [Schwert, Schwerter], ko: [검, 자루]}
  axe: {de: [Axt, Äxte], ko: [도끼, 자루]}
  knife: {de: [Messer, Messer], ko: [칼, 자루]}
  shield: {de: [Schild, Schilde], ko: [방패, 개]}
  bow: {de: [Bogen, Bögen], ko: [활, 자루]}
  arrow: {de: [Pfeil, Pfeile], ko: [화살, 개]}
  dagger: {de: [Dolch, Dolche], ko: [단검, 자루]}
  mace: {de: [Streit|kolben, Streit|kolben], ko: [철퇴, 자루]}
  longsword: {de: [Lang|schwert, Lang|schwerter], ko: [장검, 자루, 롱소드]}
  katana: {de: [Katana, Katanas], ko: [카타나, 자루]}
  quarter_staff: {de: [Kampf|stab, Kampf|stäbe], ko: [육척봉, 자루]}
  buckler: {de: [Faust|schild, Faust|schilde], ko: [버클러, 개]}
  metal_shield: {de: [Metall|schild, Metall|schilde], ko: [금속 방패, 개]}
  metal_kite_shield: {de: [Drachen|schild, Drachen|schilde], ko: [금속 카이트 방패, 개]}
  heater_shield: {de: [Dreiecks|schild, Dreiecks|schilde], ko: [히터 방패, 개]}
  wooden_shield: {de: [Holz|schild, Holz|schilde], ko: [나무 방패, 개]}
  # More of what vendors sell
  wooden_bowl_of_tomato_soup: {de: [Schüssel Tomaten|suppe, Schüsseln Tomaten|suppe], ko: [토마토 수프, 그릇]}
  wooden_bowl_of_stew: {de: [Schüssel Eintopf, Schüsseln Eintopf], ko: [스튜, 그릇]}
  wooden_bowl_of_peas: {de: [Schüssel Erbsen, Schüsseln Erbsen], ko: [완두콩, 그릇]}
  wooden_bowl_of_lettuce: {de: [Schüssel Salat, Schüsseln Salat], ko: [상추, 그릇]}
  wooden_bowl_of_corn: {de: [Schüssel Mais, Schüsseln Mais], ko: [옥수수, 그릇]}
  wooden_bowl_of_carrots: {de: [Schüssel Möhren, Schüsseln Möhren], ko: [당근, 그릇]}
  pewter_bowl_of_potatos: {de: [Zinnschale Kartoffeln, Zinnschalen Kartoffeln], ko: [백랍 그릇 감자, 그릇]}
  pewter_bowl_of_peas: {de: [Zinnschale Erbsen, Zinnschalen Erbsen], ko: [백랍 그릇 완두콩, 그릇]}
  pewter_bowl_of_lettuce: {de: [Zinnschale Salat, Zinnschalen Salat], ko: [백랍 그릇 상추, 그릇]}
  pewter_bowl_of_corn: {de: [Zinnschale Mais, Zinnschalen Mais], ko: [백랍 그릇 옥수수, 그릇]}
  empty_pewter_bowl: {de: [leere Zinnschale, leere Zinnschalen], ko: [빈 백랍 그릇, 개]}
  ribs: {de: [Portion Rippchen, Portionen Rippchen], ko: [갈비, 덩이]}
  lamb_leg: {de: [Lamm|keule, Lamm|keulen], ko: [양다리 구이, 개]}
  chicken_leg: {de: [Hühner|keule, Hühner|keulen], ko: [닭다리, 개]}
  cooked_bird: {de: [Brat|huhn, Brat|hühner], ko: [통닭, 마리]}
  cheese_wheel: {de: [Laib Käse, Laibe Käse], ko: [치즈, 덩이]}
  apple_pie: {de: [Apfel|kuchen, Apfel|kuchen], ko: [사과 파이, 개]}
  pear: {de: [Birne, Birnen], ko: [배, 개]}
  peach: {de: [Pfirsich, Pfirsiche], ko: [복숭아, 개]}
  grapes: {de: [Weintraube, Weintrauben], ko: [포도, 송이]}
  banana: {de: [Banane, Bananen], ko: [바나나, 개]}
  candle: {de: [Kerze, Kerzen], ko: [양초, 개]}
  dices: {de: [Würfelspiel, Würfelspiele], ko: [주사위, 개]}
  chessboard: {de: [Schachspiel, Schachspiele], ko: [체스판, 개]}
  backgammon: {de: [Backgammonspiel, Backgammonspiele], ko: [백개먼 판, 개]}
  contract_of_employment: {de: [Dienst|vertrag, Dienst|verträge], ko: [고용 계약서, 장]}
  vendor_rental_contract: {de: [Miet|vertrag, Miet|verträge], ko: [상인 임대 계약서, 장]}
  bulk_order_deed: {de: [Großauftrag, Großaufträge], ko: [대량 주문서, 장]}
  treasure_map_chest: {de: [Schatz|truhe, Schatz|truhen], ko: [보물 상자, 개]}
  malleable_alloy: {de: [formbare Legierung, formbare Legierungen], ko: [가단 합금, 개]}
  smith_hammer: {de: [Schmiede|hammer, Schmiede|hämmer], ko: [대장장이 망치, 자루]}
  broadsword: {de: [Breit|schwert, Breit|schwerter], ko: [브로드소드, 자루]}
  thin_longsword: {de: [schmales Lang|schwert, schmale Lang|schwerter], ko: [가는 장검, 자루]}
  viking_sword: {de: [Wikinger|schwert, Wikinger|schwerter], ko: [바이킹 검, 자루]}
  scimitar: {de: [Krumm|säbel, Krumm|säbel], ko: [시미터, 자루]}
  cutlass: {de: [Enter|messer, Enter|messer], ko: [커틀러스, 자루]}
  kryss: {de: [Kris, Krise], ko: [크리스, 자루]}
  cleaver: {de: [Hack|beil, Hack|beile], ko: [식칼, 자루]}
  crescent_blade: {de: [Sichel|klinge, Sichel|klingen], ko: [초승달 검, 자루]}
  bone_harvester: {de: [Knochen|sichel, Knochen|sicheln], ko: [뼈 낫, 자루]}
  scythe: {de: [Sense, Sensen], ko: [큰 낫, 자루]}
  plain_axe: {de: [Axt, Äxte], ko: [도끼, 자루]}
  war_axe: {de: [Kriegs|axt, Kriegs|äxte], ko: [전쟁 도끼, 자루]}
  battle_axe: {de: [Streit|axt, Streit|äxte], ko: [전투 도끼, 자루]}
  large_battle_axe: {de: [große Streit|axt, große Streit|äxte], ko: [대형 전투 도끼, 자루]}
  double_axe: {de: [Doppel|axt, Doppel|äxte], ko: [양날 도끼, 자루]}
  two_handed_axe: {de: [Zweihand|axt, Zweihand|äxte], ko: [양손 도끼, 자루]}
  executioners_axe: {de: [Henkers|axt, Henkers|äxte], ko: [처형 도끼, 자루]}
  bardiche: {de: [Bardiche, Bardichen], ko: [바디시, 자루]}
  halberd: {de: [Hellebarde, Hellebarden], ko: [할버드, 자루]}
  spear: {de: [Speer, Speere], ko: [창, 자루]}
  short_spear: {de: [Kurz|speer, Kurz|speere], ko: [단창, 자루]}
  pike: {de: [Langspieß, Langspieße], ko: [파이크, 자루]}
  lance: {de: [Lanze, Lanzen], ko: [랜스, 자루]}
  pitchfork: {de: [Heugabel, Heugabeln], ko: [쇠스랑, 자루]}
  club: {de: [Knüppel, Knüppel], ko: [곤봉, 자루]}
  maul: {de: [Schlägel, Schlägel], ko: [대형 망치, 자루]}
  war_mace: {de: [Kriegs|kolben, Kriegs|kolben], ko: [전투 철퇴, 자루]}
  war_hammer: {de: [Kriegs|hammer, Kriegs|hämmer], ko: [전투 망치, 자루]}
  hammer_pick: {de: [Spitz|hammer, Spitz|hämmer], ko: [해머 픽, 자루]}
  scepter: {de: [Zepter, Zepter], ko: [셉터, 자루]}
  shepherds_crook: {de: [Hirten|stab, Hirten|stäbe], ko: [목동 지팡이, 자루]}
  gnarled_staff: {de: [Knoten|stab, Knoten|stäbe], ko: [옹이 지팡이, 자루]}
  black_staff: {de: [schwarzer Stab, schwarze Stäbe], ko: [검은 지팡이, 자루]}
  bladed_staff: {de: [Klingen|stab, Klingen|stäbe], ko: [칼날 지팡이, 자루]}
  double_bladed_staff: {de: [Doppelklingen|stab, Doppelklingen|stäbe], ko: [양날 지팡이, 자루]}
  composite_bow: {de: [Komposit|bogen, Komposit|bögen], ko: [합성 활, 자루]}
  crossbow: {de: [Armbrust, Armbrüste], ko: [석궁, 자루]}
  heavy_crossbow: {de: [schwere Armbrust, schwere Armbrüste], ko: [대형 석궁, 자루]}
  repeating_crossbow: {de: [Repetier|armbrust, Repetier|armbrüste], ko: [연발 석궁, 자루]}
  bolt: {de: [Bolzen, Bolzen], ko: [볼트, 개]}
  wooden_kite_shield: {de: [Holzdrachen|schild, Holzdrachen|schilde], ko: [나무 카이트 방패, 개]}
  helmet: {de: [Helm, Helme], ko: [투구, 개]}
  bascinet: {de: [Beckenhaube, Beckenhauben], ko: [배서닛, 개]}
  close_helm: {de: [Visier|helm, Visier|helme], ko: [밀폐 투구, 개]}
  norse_helm: {de: [Nasal|helm, Nasal|helme], ko: [노르드 투구, 개]}
  plate_helm: {de: [Platten|helm, Platten|helme], ko: [판금 투구, 개]}
  plate_gorget: {de: [Platten|kragen, Platten|kragen], ko: [판금 목가리개, 개]}
  plate_chest: {de: [Platten|harnisch, Platten|harnische], ko: [판금 갑옷, 벌]}
  female_plate_chest: {de: [Damen|harnisch, Damen|harnische], ko: [여성용 판금 갑옷, 벌]}
  plate_arms: {de: [Paar Armschienen, Paar Armschienen], ko: [판금 소매, 벌]}
  plate_gloves: {de: [Paar Panzer|handschuhe, Paar Panzer|handschuhe], ko: [판금 장갑, 켤레]}
  plate_legs: {de: [Paar Beinschienen, Paar Beinschienen], ko: [판금 바지, 벌]}
  chain_coif: {de: [Ketten|haube, Ketten|hauben], ko: [사슬 두건, 개]}
  chain_chest: {de: [Ketten|hemd, Ketten|hemden], ko: [사슬 갑옷, 벌]}
  chain_legs: {de: [Ketten|hose, Ketten|hosen], ko: [사슬 바지, 벌]}
  ringmail_chest: {de: [Ringpanzer|hemd, Ringpanzer|hemden], ko: [링메일 갑옷, 벌]}
  ringmail_arms: {de: [Paar Ringpanzer|ärmel, Paar Ringpanzer|ärmel], ko: [링메일 소매, 벌]}
  ringmail_gloves: {de: [Paar Ringpanzer|handschuhe, Paar Ringpanzer|handschuhe], ko: [링메일 장갑, 켤레]}
  ringmail_legs: {de: [Ringpanzer|hose, Ringpanzer|hosen], ko: [링메일 바지, 벌]}
  leather_skirt: {de: [Lederrock, Lederröcke], ko: [가죽 치마, 벌]}
  leather_shorts: {de: [kurze Leder|hose, kurze Leder|hosen], ko: [가죽 반바지, 벌]}
  leather_bustier_arms: {de: [Leder|mieder, Leder|mieder], ko: [가죽 뷔스티에, 벌]}
  studded_bustier_arms: {de: [Nieten|mieder, Nieten|mieder], ko: [징 박힌 뷔스티에, 벌]}
  female_leather_chest: {de: [Damen|wams, Damen|wämser], ko: [여성용 가죽 갑옷, 벌]}
  female_studded_chest: {de: [Damen-Nieten|wams, Damen-Nieten|wämser], ko: [여성용 징 박힌 갑옷, 벌]}
  # Wood
  log: {de: [Holz|stamm, Holz|stämme], ko: [통나무, 개]}
  board: {de: [Brett, Bretter], ko: [판자, 장]}
  oak_log: {de: [Eichen|stamm, Eichen|stämme], ko: [참나무 통나무, 개]}
  ash_log: {de: [Eschen|stamm, Eschen|stämme], ko: [물푸레나무 통나무, 개]}
  yew_log: {de: [Eiben|stamm, Eiben|stämme], ko: [주목 통나무, 개]}
  heartwood_log: {de: [Kernholz|stamm, Kernholz|stämme], ko: [하트우드 통나무, 개]}
  bloodwood_log: {de: [Blutholz|stamm, Blutholz|stämme], ko: [블러드우드 통나무, 개]}
  frostwood_log: {de: [Frostholz|stamm, Frostholz|stämme], ko: [프로스트우드 통나무, 개]}
  cushioned_chair: {de: [Polster|stuhl, Polster|stühle], ko: [방석 의자, 개]}
  # Metals. Names such as that of large_copper_ore are put together from these.
  ore: {de: [Erz, Erze], ko: [광석, 개]}
  ingot: {de: [Barren, Barren], ko: [주괴, 개]}
  iron_ore: {de: [Eisen|erz, Eisen|erze], ko: [철광석, 개, 철 광석]}
  iron_ingot: {de: [Eisen|barren, Eisen|barren], ko: [철 주괴, 개]}
  iron: {de: [Eisen], ko: [철]}
  dull_copper: {de: [Mattkupfer], ko: [무딘 구리]}
  shadow_iron: {de: [Schatteneisen], ko: [그림자 철]}
  copper: {de: [Kupfer], ko: [구리]}
  bronze: {de: [Bronze], ko: [청동]}
  golden: {de: [Gold], ko: [황금]}
  agapite: {de: [Agapit], ko: [아가파이트]}
  verite: {de: [Verit], ko: [베라이트]}
  valorite: {de: [Valorit], ko: [발러라이트]}
  large: {de: [Grob], ko: [큰]}
  medium: {de: [Mittel], ko: [중간]}
  flat: {de: [Flach], ko: [납작한]}
  small: {de: [Fein], ko: [작은]}
  # Places. Names such as that of cove_north_east_wilds are put together from these.
  bank: {de: [Bank], ko: [은행]}
  banker: {de: [Bankier], ko: [은행원]}
  inn: {de: [Gasthaus, Gasthäuser, Herberge, Wirtshaus], ko: [여관]}
  innkeeper: {de: [Gastwirt], ko: [여관 주인]}
  tavern_keeper: {de: [Taverne, Tavernen, Schenke, Kneipe], ko: [선술집, 개, 술집, 주점]}
  healer: {de: [Heiler], ko: [치료소, 개, 치료사, 힐러]}
  smithy: {de: [Schmiede], ko: [대장간]}
  smithy_yard: {de: [Schmiedehof], ko: [대장간 마당]}
  blacksmith: {de: [Grobschmied], ko: [대장장이]}
  weaponsmith: {de: [Waffenschmied], ko: [무기점, 개, 무기 상점]}
  armoury: {de: [Rüstkammer], ko: [방어구점]}
  armorer: {de: [Plattner], ko: [갑옷 장인]}
  forge: {de: [Esse], ko: [용광로]}
  anvil: {de: [Amboss], ko: [모루]}
  oven: {de: [Backofen, Backöfen, Ofen], ko: [화덕, 개, 오븐]}
  stone_fireplace: {de: [Kamin], ko: [벽난로]}
  flour_mill: {de: [Mühle], ko: [방앗간]}
  baker: {de: [Bäcker, Bäcker, Bäckerei], ko: [빵집]}
  butcher: {de: [Metzger, Metzger, Metzgerei, Fleischer], ko: [푸줏간, 개, 정육점]}
  cook: {de: [Koch], ko: [요리사]}
  fishmonger: {de: [Fischhändler], ko: [생선 가게]}
  fisherman: {de: [Fischer], ko: [어부]}
  tailor: {de: [Schneider, Schneider, Schneiderei], ko: [재봉소, 개, 재봉사, 옷 가게]}
  tannery: {de: [Gerberei], ko: [무두질 공방]}
  tanner: {de: [Gerber], ko: [무두장이]}
  fur_trader: {de: [Pelzhändler], ko: [모피 상인]}
  cobbler: {de: [Schuster], ko: [구둣방]}
  carpenter: {de: [Schreiner, Schreiner, Tischler, Zimmermann], ko: [목공소, 개, 목수]}
  bowyer: {de: [Bogner], ko: [활 가게]}
  tinker: {de: [Tüftler], ko: [땜장이]}
  mage: {de: [Magier], ko: [마법사]}
  mage_shop: {de: [Magierladen, Magierläden, Zauberladen], ko: [마법 상점]}
  herbalist: {de: [Kräuterhändler], ko: [약초상]}
  provisioner: {de: [Krämer], ko: [잡화점]}
  animal_trainer: {de: [Stallmeister, Stallmeister, Stall], ko: [마구간, 개, 조련사]}
  music_hall: {de: [Musikhalle], ko: [음악당]}
  moongate: {de: [Mondtor], ko: [문게이트]}
  docks: {de: [Hafen], ko: [부두, 개, 항구]}
  graveyard: {de: [Friedhof], ko: [묘지]}
  streets: {de: [Straßen], ko: [거리]}
  mine: {de: [Mine, Minen, Bergwerk], ko: [광산]}
  mine_mouth: {de: [Mineneingang], ko: [광산 입구]}
  face: {de: [Felswand], ko: [암벽]}
  wood: {de: [Wald], ko: [숲]}
  shore: {de: [Ufer], ko: [물가, 개, 해안]}
  meadows: {de: [Wiesen], ko: [초원]}
  wilds: {de: [Wildnis], ko: [황야]}
  badlands: {de: [Ödland], ko: [불모지]}
  north: {de: [Nord], ko: [북쪽]}
  north_east: {de: [Nordost], ko: [북동쪽]}
  east: {de: [Ost], ko: [동쪽]}
  south_east: {de: [Südost], ko: [남동쪽]}
  south: {de: [Süd], ko: [남쪽]}
  south_west: {de: [Südwest], ko: [남서쪽]}
  west: {de: [West], ko: [서쪽]}
  north_west: {de: [Nordwest], ko: [북서쪽]}
  far: {de: [Fern], ko: [먼]}
  middle: {de: [Mittel], ko: [중앙]}
  guildmaster: {de: [Gildenmeister], ko: [길드장]}
  custom_hairstylist: {de: [Barbier], ko: [미용실]}
  real_estate_broker: {de: [Makler], ko: [부동산]}
  # Towns
  britain: {ko: [브리튼]}
  buccaneers_den: {ko: [버커니어스 덴]}
  cove: {ko: [코브]}
  delucia: {ko: [델루시아]}
  jhelom: {ko: [젤롬]}
  magincia: {ko: [마진시아]}
  minoc: {ko: [미녹]}
  moonglow: {ko: [문글로우]}
  new_haven: {ko: [뉴 헤이븐]}
  nujelm: {ko: [뉴젤름]}
  ocllo: {ko: [오클로]}
  papua: {ko: [파푸아]}
  serpents_hold: {ko: [서펀츠 홀드]}
  skara_brae: {ko: [스카라 브레]}
  trinsic: {ko: [트린식]}
  vesper: {ko: [베스퍼]}
  wind: {ko: [윈드]}
  yew: {ko: [유]}
