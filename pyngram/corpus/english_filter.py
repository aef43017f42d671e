"""The English words that the shipped model keeps to itself.

Begun from the LDNOOBW list (CC BY 4.0), without its harmless words and with inflected forms; model-labelled.
A word whose everyday sense is innocent is sensitive rather than blocked.
"""

from ..wordfilter import WordFilter

# Blocked wherever they stand in a word.
_STEMS = """
    arsehole asshat asshole asswipe bitch blowjob bollock bukkake cocksuck cumshot cunt dickhead dildo douchebag
    faggot fuck gangbang goddam handjob jigaboo jizz motherf nigga nigger rimjob shit slut twat wetback whore
"""
# Blocked with their endings.
_BLOCKED = """
    anilingus arse ass assclown assface badass ballsack bangbros bareback bastard bbw bdsm beaner bellend biatch bimbo
    blumpkin boner bugger bulldyke bunghole buttcheek butthole buttplug camgirl carpetmuncher chinaman chinamen chink
    circlejerk clit cock coolie coon creampie cum dago darkie darky deepthroat dick dickwad doggystyle douche dumbass
    dyke fag fap fatass fck fcuk felch femdom feminazi fking fkn footjob fudgepacker fuk fuq futanari fux goatse
    golliwog gook gtfo gyp heeb hentai homo honkey honky hooker injun jackass jackoff jailbait jap jerkoff kickass
    kike lardass lesbo libtard mf mfer milf mofo mong mongoloid mulatto nambla negress negro nig niglet nutsack nympho
    octoroon omfg paki phuck pickaninny pikey piss poofter poon poontang porno prick punany pussy quadroon queef quim
    raghead redskin retard sambo schlong shag shemale skank slanteye smartass spastic spaz spazz spic spick splooge
    squaw stfu tard thot tit tittie titty tosser towelhead tranny twink upskirt wank wanker wigger wog wop wtf yid
    zipperhead
"""
# Never volunteered, with their endings.
_SENSITIVE = """
    anal anus areola bestiality bondage boob booby breast brothel butt buttock clitoral clitoris condom crap crappy
    crotch cunnilingus dammit damn damnit dominatrix ejaculate ejaculation erection erotic erotica eunuch faeces fecal
    feces fellatio fetish fisting foreplay foreskin genital genitalia grope gypsy horny incest incestuous intercourse
    kinky labia masturbate masturbation midget molest molestation molester nipple nude nudity orgasm orgy paedo
    paedophile paedophilia panties panty pedo pedophile pedophilia penile penis pimp porn pornographer pornographic
    pornography prostitute prostitution pube pubic rape rapist rectal rectum scrotum semen sex sexual sexually sexy
    smut sodomise sodomize sodomy sperm spunk stripper swastika testicle threesome topless turd vagina vaginal viagra
    vibrator voyeur vulva
"""
# What those rules would catch by mistake.
_HARMLESS = """
    asser assess assin atwater breasted butted butter butters butting chinked chinking cocked cocker cockers cocking
    cocky cumin cushitic cutwater dicken dicker dickers dicky fagin flatwater gyps gypsum japed japer japes kinoshita
    matsushita meltwater mishit monger mongering mongers mongo morishita niger niggard niggardly nightwatch pimple
    pricked pricking retardant saltwater scunthorpe sexed sexes shaggy shiitake shitake shittim snigger sniggered
    sniggering sniggers spiced spicer spices spicey spicing spicy sweetwater takeshita tarde tardes tardies tardy
    titer titers titin titter titters wristwatch wristwatches yamashita
"""


def english_filter() -> WordFilter:
    harmless = set(_HARMLESS.split())
    return WordFilter(_inflected(_BLOCKED) - harmless, _STEMS.split(), _inflected(_SENSITIVE) - harmless, harmless)


def _inflected(words: str) -> set[str]:
    """Every regular form that the words could have. Those that are no words do no harm."""
    forms = set()
    for word in words.split():
        stems = {word, word + word[-1], word.removesuffix("e"), word.removesuffix("y") + "i" * word.endswith("y")}
        forms |= {word, word + "s", word + "z"}
        forms |= {stem + ending for stem in stems for ending in ("es", "ed", "ing", "in", "er", "ers", "y", "ies")}
    return forms
