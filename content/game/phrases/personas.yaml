# The bundled personas' params and topics, which are found by their English wording. The German and the Korean are model-written.
phrases:
  good_day: {en: [Good day.], de: [Guten Tag.], ko: [안녕하세요.]}
  fine_weather: {en: [Fine weather.], de: [Schönes Wetter.], ko: [날씨가 좋군요.]}
  another_time: {en: ["Another time, friend."], de: ["Ein andermal, mein Freund."], ko: [다음에 이야기합시다.]}
  fine_goods: {en: ["Fine goods, for coin!"], de: ["Gute Ware gegen bare Münze!"], ko: ["좋은 물건 있습니다!"]}
  anima_greets:
    en: ["Well met! Have you come far?"]
    de: ["Seid gegrüßt! Kommt Ihr von weit her?"]
    ko: ["반가워요! 멀리서 오셨나요?"]
  anima_remarks:
    en: [I wonder what lies past that hill.]
    de: ["Was wohl hinter dem Hügel liegt?"]
    ko: [저 언덕 너머에는 뭐가 있을까요.]
  ash_greets: {en: [Keep downwind.], de: [Bleibt gegen den Wind.], ko: [바람을 안고 서시오.]}
  ash_remarks: {en: [Tracks. Fresh ones.], de: [Spuren. Ganz frisch.], ko: [발자국이군. 방금 난 거야.]}
  bjorn_greets: {en: [Aye. Fine day for it.], de: [Jo. Ein guter Tag dafür.], ko: [그래요. 일하기 좋은 날이오.]}
  bjorn_remarks:
    en: [That oak was here before the town was.]
    de: [Die Eiche stand schon vor der Stadt hier.]
    ko: [저 참나무는 마을보다 먼저 여기 있었소.]
  corwin_greets: {en: ["Why walk?"], de: ["Wozu laufen?"], ko: ["뭐 하러 걸어요?"]}
  corwin_remarks:
    en: ["The horse does the carrying, I do the thinking."]
    de: ["Das Pferd trägt, ich denke."]
    ko: ["짐은 말이 지고, 생각은 내가 하죠."]
  elric_greets:
    en: [Ah. Good day. Do not touch the reagents.]
    de: [Ah. Guten Tag. Finger weg von den Reagenzien.]
    ko: ["아, 안녕하시오. 시약은 건드리지 마시오."]
  elric_remarks: {en: [Curious. Most curious.], de: [Sonderbar. Höchst sonderbar.], ko: [묘하군. 참으로 묘해.]}
  fenwick_greets:
    en: [Mind the line of fire.]
    de: [Bleibt aus der Schusslinie.]
    ko: [화살 가는 길은 비켜 서시오.]
  fenwick_remarks: {en: [Wind from the west.], de: [Wind von Westen.], ko: [서풍이 부는군.]}
  finn_greets:
    en: ["Hush, now. You will scare them."]
    de: [Leise. Ihr verscheucht sie noch.]
    ko: [쉿. 고기 달아나요.]
  finn_remarks:
    en: [Had one this long yesterday. Got away.]
    de: [Gestern hatte ich so einen dran. Ist entwischt.]
    ko: [어제는 이만한 놈이 물었는데 놓쳤어요.]
  finn_on_spots:
    en: [They bite best where nobody has cast.]
    de: ["Am besten beißen sie, wo noch keiner geangelt hat."]
    ko: [아무도 안 던진 곳에서 제일 잘 물어요.]
  finn_on_bait:
    en: [Patience. That is all the bait I use.]
    de: [Geduld. Einen anderen Köder brauche ich nicht.]
    ko: [끈기요. 내 미끼는 그것뿐이에요.]
  grimm_greets: {en: [Hrm.], de: [Hm.], ko: [흠.]}
  grimm_remarks: {en: [Good rock round here.], de: [Guter Fels hier.], ko: [이 근처 바위가 좋아.]}
  grimm_on_iron:
    en: [Iron's where you find it.]
    de: ["Eisen ist da, wo man es findet."]
    ko: [철은 찾는 곳에 있는 법이지.]
  grimm_on_veins:
    en: [A vein fills up again in a quarter hour.]
    de: [Eine Ader füllt sich in einer Viertelstunde wieder.]
    ko: [광맥은 십오 분이면 다시 차지.]
  hob_greets: {en: [Good day to you.], de: [Einen guten Tag wünsche ich.], ko: [좋은 하루 되세요.]}
  hob_remarks: {en: [Busy today.], de: [Viel los heute.], ko: [오늘은 붐비네요.]}
  maud_greets:
    en: ["Nothing broken, I hope?"]
    de: ["Nichts gebrochen, hoffe ich?"]
    ko: ["어디 부러진 데는 없죠?"]
  maud_remarks: {en: [He never ducks.], de: [Nie duckt er sich.], ko: [저 사람은 피할 줄을 몰라요.]}
  melody_greets:
    en: ["A listener! Stay for the chorus."]
    de: ["Ein Zuhörer! Bleibt bis zum Kehrreim."]
    ko: ["관객이다! 후렴까지 듣고 가세요."]
  melody_remarks:
    en: [There is a song in this somewhere.]
    de: [Darin steckt irgendwo ein Lied.]
    ko: [이걸로 노래 한 곡 나오겠는데요.]
  odile_greets: {en: [Mind the flour.], de: ["Vorsicht, das Mehl."], ko: [밀가루 조심하세요.]}
  odile_remarks:
    en: ["Smell that? Nearly done."]
    de: ["Riecht Ihr das? Gleich fertig."]
    ko: ["냄새 좋죠? 거의 다 됐어요."]
  orrin_greets: {en: ["Step up, friend."], de: ["Tretet näher, mein Freund."], ko: [어서 오시오.]}
  orrin_remarks:
    en: [The fire's just right today.]
    de: [Das Feuer ist heute genau richtig.]
    ko: [오늘은 불이 딱 좋군.]
  orrin_cries:
    en: ["Shields, fresh from the anvil!"]
    de: ["Schilde, frisch vom Amboss!"]
    ko: ["모루에서 갓 나온 방패요!"]
  orrin_on_iron:
    en: [Bring me iron and I'll make it sing.]
    de: ["Bringt mir Eisen, und ich lasse es singen."]
    ko: [철만 가져오시오. 노래하게 만들어 주지.]
  orrin_on_shields:
    en: ["Fourteen ingots to a shield, no fewer."]
    de: ["Vierzehn Barren für einen Schild, keiner weniger."]
    ko: ["방패 하나에 주괴 열네 개, 그 밑으로는 안 되오."]
  rowan_greets:
    en: [Slowly. They startle.]
    de: [Langsam. Sie erschrecken leicht.]
    ko: [천천히요. 애들이 놀라요.]
  rowan_remarks: {en: [That one likes you.], de: [Das da mag Euch.], ko: [저 녀석이 당신을 좋아하네요.]}
  sera_greets:
    en: ["Welcome! Those sleeves have seen better days."]
    de: ["Willkommen! Die Ärmel haben schon bessere Tage gesehen."]
    ko: ["어서 오세요! 소매가 많이 낡았네요."]
  sera_remarks:
    en: [Hides are up again. They always are.]
    de: [Häute sind wieder teurer. Wie immer.]
    ko: [생가죽 값이 또 올랐어요. 늘 그렇죠.]
  tormund_greets:
    en: ["Well met! Who forged that for you?"]
    de: ["Seid gegrüßt! Wer hat Euch das geschmiedet?"]
    ko: ["반갑소! 그건 누가 벼려 준 거요?"]
  tormund_remarks: {en: [Mind the sparks.], de: ["Vorsicht, Funken."], ko: [불똥 조심하시오.]}
  about_rock: {de: [Erz, Fels, Bergbau, Eisen], ko: [광석, 바위, 채광, 광맥, 철]}
  about_steel: {de: [Stahl, Eisen, schmieden, Rüstung], ko: [강철, 철, 용광로, 갑옷]}
  about_fishing: {de: [Fisch, angeln, beißen], ko: [물고기, 낚시*, 입질]}
