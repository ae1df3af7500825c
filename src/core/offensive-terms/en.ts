import { list, type Terms } from './terms.ts';

function withPlural(noun: string): string[] {
  if (/[^aeiou]y$/.test(noun)) return [noun, `${noun.slice(0, -1)}ies`];
  return [noun, /(s|z|ch)$/.test(noun) ? `${noun}es` : `${noun}s`];
}

const NOUNS = list(`
  abo anus arse ass asshole arsehole bastard beaner bellend bitch blowjob bollock boner boob
  bukkake bulldyke chinaman chink clit cock cocksucker coolie coon cumshot cunt dago darkey
  darkie darky dick dildo douchebag dyke fag faggot fagot fuck fucker gangbang golliwog gook
  gyppo gypsy handjob homo honkey honkie honky horseshit dogshit injun jap jigaboo kaffir kike kraut kyke ladyboy
  lesbo milf minge mongoloid motherfucker mulatto nazi negress negro negroid nig nigga nigger nignog
  paedo paedophile paki pedo pedophile penis pickaninny piss polack poof poofter porn porno prick
  pussy quim raghead rape rapist redskin retard rimjob sambo shemale shit shite shitter skank slut
  spastic spaz spic spick spik squaw tard tit tittie titty tosser towelhead trannie tranny turd
  twat vagina wank wanker wetback whore wog wop yid zipperhead`);

const FORMS = list(`
  anal arsed biatch btch chinamen chinky cum cumming cums cunty dagoes dykey faggy fck fcuk fuk
  fuking fukin fuq fvck goddam goddamn gooky jizz kkk kunt negroes phuck pissed pissing
  pissy poofy raped raping retarded shat shitted shitting shitty skanky slutty spazz stfu twatted
  wanked wanking wanky whoring`);

export const terms = {
  words: [...NOUNS.flatMap(withPlural), ...FORMS],
  roots:
    /fuck|(?<!s)cunt(?!is)|(?<!s)nigg(?:er|a(?!rd)|uh)|bitch|faggot|a(?:ss|rse)hole|whore|(?<!s)wanker|cocksuck|dildo|blowjob|bullshit|(?<!w)hitler/,
  joiners: list(`
  bag bat big black boy brain breath bull dip dirty dumb eat eater face fat girl hat hate head
  heil hole holy huge jack kill killer kiss lick licker little lord lover master
  mother mr my nice of off piece smart stain stupid suck sucker sucks ugly wad white wipe you
  your xx`),
  twoSided: list('ass cock dick gypsy hitler nazi prick tit').flatMap(withPlural),
  aimed:
    /\b(?:my|your|ur|you|(?:you|s?he) (?:are|re|is|s) an?|(?:such|what) an?|big|dumb|fat|nice|stupid|sucks?|heil) _|_ (?:face|head|hole)\b/,
  phrases:
    /\b(?:van dyke|cum laude|maine coon|ana l|homo (?:sapiens|erectus|habilis)|spick?\W+(?:and|n)\W+span|chinks? (?:in|of)|honky\W?tonk|pussy\W(?:cat|willow)s?|oilseed rape)\b/gi,
  givenNames: list('abo cumming dick gypsy'),
} satisfies Terms;
