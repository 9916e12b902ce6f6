# How words are matched and counted in each language. A model wrote the German and the Korean, here and in every other
# bundled table. No native speaker has checked them.
languages:
  en:
    called: English
    # From `alter` on come words that are German too, so that they tell nothing.
    common_words: [the, a, an, i, you, your, me, my, we, is, are, am, do, does, have, has, can, could, would, what, who, why,
                   how, when, which, this, that, there, here, it, to, of, for, with, from, and, or, any, some, please, thanks,
                   thank, good, well, want, need, take, give, tell, know, bye, much, many, thee, thou, thy,
                   alter, angel, barren, bin, blitz, elf, er, fell, fern, hack, portion, sense,
                   enter, halt, hammer, hast, helm, hose, mine, "null", nasal, rune, stab, stall, steaks, tag, tier]
    numbers: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
              twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19,
              twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, hundred: 100,
              dozen: 12, thousand: 1000}
    orders:
      one: [a, an, another]
      links: [x, of, the, your, thy, those, these, more]
      leads: [buy, sell, want, need, take, have, like, get, me, for, that, this, please, some]
      joins: ["-", to, and]
      hedges: [or, half, than, not]
      before_a_price: [for, at, have, got]
      after_a_number: [please, of, or, to]
      after_another_item: [of]
      plurals: [s, es, y/ies, f/ves, fe/ves]
  de:
    called: German
    common_words: [ich, du, ihr, wir, sie, er, es, mir, mich, dir, dich, euch, uns, der, das, dem, ein, eine, einen, einem, einer,
                   ist, bin, bist, seid, sind, habe, hast, habt, gibt, kann, kannst, kennst, brauche, suche, nehme, geht, wer, wie,
                   warum, wann, welche, nicht, kein, keine, und, oder, aber, mit, nach, von, vom, zu, zum, zur, auf, bei, hier,
                   bitte, danke, gut, guten, gute, noch, auch, etwas, viel, viele, mein, meine, dein, deine, euer, eure, tschuess]
    typed_as: {ä: ae, ö: oe, ü: ue, ß: ss}
    stemmer: german
    compounds: true
    fixed_words: [neues, waren, eisen, nein, nee, gerne, gern, weg, heil, heile, halt]
    joins_names_with: "-"
    numbers: {"null": 0, eins: 1, zwei: 2, zwo: 2, drei: 3, vier: 4, fünf: 5, sechs: 6, sieben: 7, acht: 8, neun: 9, zehn: 10,
              elf: 11, zwölf: 12, dreizehn: 13, vierzehn: 14, fünfzehn: 15, sechzehn: 16, siebzehn: 17, achtzehn: 18,
              neunzehn: 19, zwanzig: 20, dreißig: 30, vierzig: 40, fünfzig: 50, sechzig: 60, siebzig: 70, achtzig: 80,
              neunzig: 90, hundert: 100, tausend: 1000, dutzend: 12}
    number_parts: {ein: 1}
    orders:
      one: [ein, eine, einen, einem]
      links: [x, mal, stück, von, der, die, das, den, dein, deine, deinen, deiner, euer, eure, euren, eurer, diese, diesen,
              dieser, dieses, weitere, weiteren]
      leads: [kaufen, kauft, verkaufen, verkaufst, verkauft, will, möchte, brauche, nehme, hätte, gern, gerne, mir, ich, du, ihr,
              sie, für, bitte, kostet, kosten, noch, es]
      joins: ["-", bis, und]
      hedges: [oder, halbes, als, nicht]
      before_a_price: [für, zu, um, habe]
      after_a_number: [bitte, stück, davon, mal, oder, bis]
      after_another_item: [des, aus]
  ko:
    called: Korean
    script: hangul
    # Of a pair, the first follows a consonant and the second a vowel.
    endings: [이/가, 은/는, 을/를, 과/와, 아/야, 으로/로, 이랑/랑, 이나/나, 이요, 요, 이에요/예요, 이야/야, 이죠/죠, 이지/지, 이라고/라고,
              이라는/라는, 이란/란, 이라도/라도, 이든/든, 이냐/냐, 이오/오, 이었어요/였어요, 이다, 입니다, 입니까, 인가, 인데, 의, 에, 에서, 에게,
              에는, 엔, 한테, 께, 도, 만, 까지, 부터, 보다, 처럼, 마다, 밖에, 들, 님, 씨, 쪽, 좀, 씩]
    fixed_words: [네, 예, 응, 안, 못]
    numbers: {하나: 1, 둘: 2, 셋: 3, 넷: 4, 다섯: 5, 여섯: 6, 일곱: 7, 여덟: 8, 아홉: 9, 열: 10, 스물: 20, 서른: 30, 마흔: 40, 쉰: 50,
              예순: 60, 일흔: 70, 여든: 80, 아흔: 90, 십: 10, 백: 100, 천: 1000}
    number_parts: {한: 1, 두: 2, 세: 3, 네: 4, 스무: 20, 일: 1, 이: 2, 삼: 3, 사: 4, 오: 5, 육: 6, 칠: 7, 팔: 8, 구: 9,
                   몇: 0, 여러: 0, 서너: 0, 두어: 0, 대여섯: 0}
    counters: [개, 병, 자루, 장, 벌, 켤레, 마리, 권, 필, 단, 포대, 덩이, 잔, 대, 닢, 그릇, 조각, 송이]
    orders:
      leads: [저, 나, 제, 내, 난, 전, 그, 이, 여기, 저기, 혹시, 그럼, 그리고, 님, 씨, 아, 야, 네, 예, 안녕, 안녕하세요, 지금, 빨리]
      hedges: [이상, 이하, 말고, 또는, 아니면, 정도, 많이, 조금, 전부, 모두, 다, 안]
      after_a_number: [주세요, 줘, 주시오, 요, 만, 살게요, 삽니다]
