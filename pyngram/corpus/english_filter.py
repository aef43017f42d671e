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
    anilingus arse ass assclown assface assmunch badass ballsack bangbros bangbus bareback barenaked bastard bastardo
    bbw bdsm beaner bellend biatch bimbo blumpkin boner bugger bulldyke bunghole buttcheek butthole buttplug camgirl
    carpetmuncher chinaman chinamen chink circlejerk clit cock coolie coon cornhole creampie cum dago darkie darky
    deepthroat dick dicksucker dickwad dingleberry doggiestyle doggystyle douche dumbass dyke ecchi fag fap fatass fck
    fcuk felch feltch femdom feminazi fingerbang fking fkn footjob frotting fudgepacker fuk fuq futanari fux goatse
    gokkun golliwog gook goregasm gtfo gyp heeb hentai homo honkey honky hooker injun jackass jackoff jailbait jap
    jerkoff jiggaboo jiggerboo juggs kickass kike knobbing lardass lesbo libtard livesex mf mfer milf mofo mong
    mongoloid muffdiving mulatto nambla negress negro nig niglet numbnuts nutsack nympho octoroon omfg paki pedobear
    phuck pickaninny pikey piss pisspig pissy poofter poon poontang poopchute porno prick punany puss pussy quadroon
    queaf queef quim raghead redskin retard rimming sambo schlong scissoring sexcam shag shemale skank slanteye
    smartass spastic spaz spazz spic spick splooge spooge squaw stfu strapon tard thot throating tit tittie titty
    tosser towelhead tranny tubgirl twink upskirt wank wanker wigger wog wop worldsex wtf yaoi yid yiffy zipperhead
"""
# Never volunteered, with their endings.
_SENSITIVE = """
    anal anus areola autoerotic beastiality bestiality bondage boob booby breast brothel busty butt buttock cialis
    clitoral clitoris condom coprophilia crap crappy crotch cunnilingus dammit damn damnit daterape dominatrix
    ejaculate ejaculation erection erotic erotica erotism eunuch faeces fecal feces fellatio fetish fingering fisting
    foreplay foreskin g-spot genital genitalia grope gypsy homoerotic horny humping incest incestuous intercourse
    kinky labia lovemaking masturbate masturbation midget molest molestation molester nipple nsfw nude nudity
    nymphomania orgasm orgy paedo paedophile paedophilia panties panty pedo pedophile pedophilia penile penis pimp
    poof porn pornographer pornographic pornography prostitute prostitution pube pubic rape rapist rectal rectum
    scrotum semen sex sexiest sext sexual sexually sexy smut sodomise sodomize sodomy sperm spunk stripper swastika
    swinger testicle threesome topless turd vagina vaginal viagra vibrator voyeur vulva xxx zoophilia
"""
# What those rules would catch by mistake.
_HARMLESS = """
    asser assess assin atwater breast-fed breasted butte butted butter butters buttes butting chinked chinking cocked
    cocker cockers cocking cocky craps cumin cushitic cutwater damning dicken dicker dickers dicky doo-wop fagin
    flatwater gyps gypsum japed japer japes kinoshita matsushita meltwater mishit moby-dick monger mongering mongers
    mongo morishita niger nightwatch pimple pricked pricking retardant saltwater same-sex scunthorpe
    sexed sexes shaggy shiitake shitake shittim snigger sniggered sniggering sniggers spiced spicer spices spicey
    spicing spicy sweetwater takeshita tarde tardes tardies tardy tit-for-tat titer titers titin titter titters
    twinkie twinkies wristwatch wristwatches yamashita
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
