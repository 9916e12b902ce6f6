# The names that a server does not let a player take. Some of the words are foul, which is why it refuses them.
server:
  names:
    refused_starts: [admin, counselor, gm, lady, lord, seer]
    refused_words: [adept, apprentice, archer, ass, asshole, beggar, bitch, blackthorn, blackthorne, blowjob, british,
                    carpenter, chef, chigaboo, chinc, chink, clit, clitoris, cock, cocksucker, cum, cunnilingus, cunt,
                    dick, dildo, dyke, expert, fag, felatio, fisherman, frozen, fuck, gamemaster, goddamn, grandmaster,
                    hitler, invulnerable, jackoff, jerkoff, jigaboo, jism, jiz, journeyman, kike, klit, kunt, kyke, lb,
                    lesbo, lezbo, mage, master, medium, merchant, neophyte, nigga, nigger, novice, origin, osi, penis,
                    piss, prick, pussy, rogue, scholar, shit, smith, snatch, spic, squelched, tailor, tit, twat, wop]
    refused_in_accounts: '<>:"/\|?* '
