// Slurs and obscenities, written without accents. Merely unkind words are in words/unkind.txt.

const list = (text: string): string[] => text.trim().split(/\s+/);

/** Found anywhere in a word, since no innocent word holds them (the look-arounds see to that). */
export const ROOTS =
  /fuck|(?<!s)cunt(?!is)|(?<!s)nigg(?:er|a(?!rd)|uh)|bitch|faggot|a(?:ss|rse)hole|whore|(?<!s)wanker|cocksuck|dildo|blowjob|bullshit|(?<!w)hitler|gilipoll|hij[oa](?:de|e)?puta|mierda|pendej|maricon/;

/** English terms that also take a plural. */
export const NOUNS = list(`
  abo anus arse ass asshole arsehole bastard beaner bellend bitch blowjob bollock boner boob
  bukkake bulldyke chinaman chink clit cock cocksucker coolie coon cumshot cunt dago darkey
  darkie darky dick dildo douchebag dyke fag faggot fagot fuck fucker gangbang golliwog gook
  gyppo gypsy handjob homo honkey honkie honky horseshit dogshit injun jap jigaboo kaffir kike kraut kyke ladyboy
  lesbo milf minge mongoloid motherfucker mulatto nazi negress negro negroid nig nigga nigger nignog
  paedo paedophile paki pedo pedophile penis pickaninny piss polack poof poofter porn porno prick
  pussy quim raghead rape rapist redskin retard rimjob sambo shemale shit shite shitter skank slut
  spastic spaz spic spick spik squaw tard tit tittie titty tosser towelhead trannie tranny turd
  twat vagina wank wanker wetback whore wog wop yid zipperhead`);

/** Other English forms and respellings. */
export const FORMS = list(`
  anal arsed biatch btch chinamen chinky cum cumming cums cunty dagoes dykey faggy fck fcuk fuk
  fuking fukin fuq fvck goddam goddamn gooky jizz kkk kunt negroes phuck pissed pissing
  pissy poofy raped raping retarded shat shitted shitting shitty skanky slutty spazz stfu twatted
  wanked wanking wanky whoring`);

/** Spanish terms that also take a plural. */
export const SPANISH_NOUNS = list(`
  boluda boludo bollera cabron cabrona cagada cagon carajo chingada chingado chingon chocho cojon
  coño culera culero culiao culo follada follador furcia gilipolla hijoputa huevon jodida jodido
  joto malparida malparido mamada mamon marica maricon mierda negrata pajero pelotuda
  pelotudo pendeja pendejo polla puta putada putita putito puto puton ramera sudaca tortillera
  travelo verga zorra`);

export const SPANISH_FORMS = list(`
  caga cagan cagar cagas cago chinga chingan chingar chingas chingo chingue conchatumadre folla
  follado follame follan follando follar follas follo hdp jode joden joder jodes jodete jodiendo
  putear`);

/** Ordinary Spanish words (black, bassoon, monkfish…) that read as terms in English. */
export const INNOCENT_IN_SPANISH = list('abocara añal fagot fagots negro negros rape rapes');

/** Terms that are also somebody's name: they pass alone, but not in a compound or in disguise. */
export const GIVEN_NAMES = list('abo cumming dick gypsy');

export const INNOCENT_PHRASES = /\b(?:van dyke|cum laude|maine coon|ana l|jo de)\b/gi;

/** Harmless words that make a compound when run together with a term. */
export const JOINERS = list(`
  bag bat big black boy brain breath bull dip dirty dumb eat eater face fat girl hat hate head
  heil hole holy huge jack kill killer kiss lick licker little lord lover master
  mother mr my nice of off piece smart stain stupid suck sucker sucks ugly wad white wipe you
  your xx
  cara chupa come gran hija hijo madre tu`);
