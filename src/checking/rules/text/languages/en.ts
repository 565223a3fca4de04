import type { Language } from './language.js';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec';
export const MONTH =
  '(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)\\b';
export const DAY = '(\\d\\d?)(?:st|nd|rd|th)?\\b';
export const YEAR = '((?:19|20)\\d\\d)\\b';

const date = (year = '0', month: string, day = '0'): string =>
  ` @${year}.${MONTHS.indexOf(month.slice(0, 3).toLowerCase()) / 4 + 1}.${day} `;

const pattern = (source: string): RegExp => new RegExp(`\\b${source}`, 'gi');

const YEAR_FIRST = /* @__PURE__ */ pattern(`${YEAR}, ${MONTH}(?: ${DAY})?`);
const DAY_FIRST = /* @__PURE__ */ pattern(`${DAY} (?:of )?${MONTH}(?:,? ${YEAR})?`);
const MONTH_FIRST = /* @__PURE__ */ pattern(`${MONTH}\\.? ${DAY}(?:[-–]${DAY})?(?:,? ${YEAR})?`);
const NO_DAY = /* @__PURE__ */ pattern(`${MONTH},? (?:of )?${YEAR}`);

export const en: Language = {
  normalize: (text) =>
    text
      .replace(YEAR_FIRST, (_, year, month, day) => date(year, month, day))
      .replace(DAY_FIRST, (_, day, month, year) => date(year, month, day))
      .replace(MONTH_FIRST, (_, month, day, last, year) =>
        last ? `${date(year, month, day)}to${date(year, month, last)}` : date(year, month, day),
      )
      .replace(NO_DAY, (_, month, year) => date(year, month))
      .replace(/\bcan['’]?t\b|\bcannot\b/gi, 'can not')
      .replace(/\bwon['’]t\b/gi, 'will not')
      .replace(/n['’]t\b/gi, ' not')
      .replace(/['’]s\b/g, '')
      // Here these claim something: "too dark", "an additional $5", "our cheapest".
      .replace(/\btoo (?!is|has|and|but)|\badditional (?=\W?\d)|\bour (?=\w+est|most|least)/gi, 'extra ')
      .replace(/\blasts?(?: for)?(?= (?:about |over )?\d)/gi, 'has runtime')
      .replace(/(?<=\d ?[cm]?m |inches )high(?= and|[,.]|$)/gi, 'tall')
      .replace(/(?<=(?:under|over|than) )a(?= kilo| lit[er])/gi, '1')
      // What a thing is rated or meant for is a load, and not its own weight.
      .replace(
        /\b(?:(?:is|are) )?rated(?: for| at| to)?(?= (?:about |up to )?[\d.,]+ ?(?:k?g|lbs?|oz|kilo|gram|pound))|\b(?:is|are) for(?= \d)/gi,
        'supports',
      )
      // A rating's scale is its basis, as in "rated 4.5 out of 5 stars".
      .replace(/\brated (?=[\d.]+ out of \d)/gi, 'rating ')
      .replace(/(?<=\d )out of (\d+)(?: stars)?/gi, 'per $1')
      // "Non-toxic" and "sugar-free" do not mention what they deny.
      .replace(/\b(non)[- ]|-(free)\b| (free)(?=[,.]|$)/gi, '$1$2$3')
      // In "stand-by" and "plug-in" the second word is no preposition.
      .replace(/-(by|in|on|up)\b(?!-)/g, '$1'),

  words: {
    '':
      'a an the of in on for as also too exactly currently there here does do did be been being ' +
      'we i you your our additionally furthermore moreover however meanwhile in_contrast by_contrast ' +
      'among_these overall other_feature other_connectivity connectivity_option additional ' +
      'addition in_terms_of type connectivity net since also_known_as ' +
      'such support_for capability technology system ' +
      'setup configuration choice_of specification sorry unfortunately introducing meet either ' +
      'present builtin integrated rated level content amount " “ ” \' ’ * . ! : • -',
    it: 'it its',
    'it:this': 'this',
    kind: 'product item model device unit piece the_one option',
    they: 'they their them these',
    all: 'all each',
    'all:2': 'both the_two',
    'all:3': 'all_three the_three',
    only: 'only just',
    '#only': 'the_only',
    will: 'will',
    now: 'now right_now still',
    'all not': 'neither none_of',
    respectively: 'respectively',
    is: 'is are made_of made_from stands',
    'it is': 'making_it makes_it',
    'is:past': 'was were has_been',
    'has:past': 'had',
    has:
      'has have having there_is there_are boast offer come come_with come_in equipped equipped_with ' +
      'provide sport pack_a pack_an contain consist_of powered_by run run_on running_on measure ' +
      'made_with backed_by fitted_with operate_on fueled_by translate_to result_in capable_of ability_to',
    'has:other': 'support use using utilize',
    offered: 'available_in available_for available_at available_with',
    'join:and': ', and & as_well_as plus',
    'join:or': 'or nor',
    'join:but': '; but while whereas although though so because therefore ) —',
    'join:with': 'with along_with coupled_with paired_with include such_as like feature via through',
    'join:with not': 'without',
    'join:which': 'which that',
    'join:aside': '(',
    'join:versus': 'vs versus against',
    not: 'not no none false absent free_from free_of',
    'has not': 'lack not_have_any',
    '#yes': 'yes true',
    unknown:
      'unknown unconfirmed unclear is_missing are_missing n/a N/A not_known not_know not_listed not_given not_specified not_provided ' +
      'not_stated not_confirmed no_data no_information not_be_confirmed ' +
      'not_say not_tell not_say_which',
    'unknown:promise': 'not_guaranteed not_be_guaranteed',
    if: '? ~_~ if unless when would suppose assuming claim said say guarantee promise definitely all_but you_have',
    whether: 'whether',
    estimate: 'estimate expect should can could likely expected_to due',
    'bound:under': 'less_than under below fewer_than before',
    'bound:over': 'more_than over above after exceed',
    'bound:max': 'at_most no_more_than within no_later_than',
    'bound:min': 'at_least no_less_than',
    'bound:by': 'by',
    'bound:upTo': 'up_to',
    'has bound:upTo': 'fit_up_to store_up_to',
    'has #life bound:upTo': 'last_up_to last_for_up_to',
    'bound:from': 'from start_at start_from earliest',
    'bound:about': 'about around approximately roughly approx ~',
    'bound:nearly': 'nearly almost',
    between: 'between',
    to: 'to –',
    by: '× /',
    'by:per': 'per',
    at: 'at',
    than: 'than compared_to compared_with',
    'than all': 'than_the_others',
    'compare:more': 'more higher larger bigger greater longer',
    'compare:less': 'less lower smaller fewer shorter',
    'compare:same': 'same equal identical',
    'compare:more #weight': 'heavier',
    'compare:less #weight': 'lighter',
    'compare:more #price': 'more_expensive pricier',
    'compare:less #price': 'cheaper less_expensive more_affordable',
    'compare:more #height': 'taller',
    'compare:more #width': 'wider',
    'compare:less #weight than': 'not_as_heavy_as',
    'compare:less #price than': 'not_as_expensive_as',
    'most compare:more #height': 'tallest',
    'most compare:more #width': 'widest',
    'most compare:more': 'most highest largest biggest greatest longest',
    'most compare:less': 'least lowest smallest fewest shortest',
    'most compare:more #weight': 'heaviest',
    'most compare:less #weight': 'lightest',
    'most compare:more #price': 'most_expensive',
    'most compare:less #price': 'cheapest least_expensive most_affordable',
    'stock:in_stock': 'in_stock instock left remain left_in_stock',
    'stock:available': 'available',
    'stock:available not': 'unavailable',
    'stock:out_of_stock': 'out_of_stock outofstock sold_out',
    'stock:backorder': 'backorder back_order',
    'stock:preorder': 'preorder pre_order available_for_pre_order',
    'word:fitting': 'port slot card module panel',
    'word:head': 'rating connection network mode function functionality format',
    'word:aspect':
      'status label tag style category certification diet body design build construction care finish fit shape pattern condition general misc physical appearance detail launch',
    'word:several': 'range variety various several multiple different',
    'word:hedge':
      'optional as_an_option separately may dependent depending some compatible recommended require request soon except avoid',
    'word:praise':
      'bargain steal beauty gem winner bestseller favorite favourite masterpiece powerhouse beast marvel wonder flagship classic',
    '#stock': 'stock availability',
    '#delivery': 'deliver delivery_date arrive arrival ship_to cover',
    '#destination': 'area region your_order',
    '#weight': 'weight weigh',
    '#price': 'price cost sell_for retail price_tag price_point',
    '#capacity': 'capacity volume hold',
    '#color': 'color colour color_option',
    '#size': 'size dimension',
    '#material': 'material',
    '#length': 'length long',
    '#width': 'width wide',
    '#height': 'height tall',
    '#thickness': 'thickness thick',
    '#waterproof': 'waterproof',
    '#origin': 'origin country_of_origin made_in',
    '#warranty': 'warranty',
    '#battery': 'battery',
    '#memory': 'memory storage',
    '#processor': 'processor cpu chip chipset',
    '#os': 'os operating_system',
    '#back': 'back rear',
    '#speed': 'speed clock_speed clocked refresh_rate frequency',
    '#resolution': 'resolution',
    '#main': 'main primary',
    '#ratio': 'ratio aspect_ratio',
    '#life': 'life runtime',
    '#time': 'time duration',
    '#screen': 'screen display',
    '#release': 'release release_date launch_date launched_in launched_on',
    '#second': 'second secondary',
    '#max': 'max maximum',
    '#min': 'minimum',
    '#shipping': 'shipping packaging',
    '#former': 'original former previous',
    'day:0': 'today',
    'day:1': 'tomorrow',
    'day:2': 'day_after_tomorrow',
    'weekday:0': 'sunday',
    'weekday:1': 'monday',
    'weekday:2': 'tuesday',
    'weekday:3': 'wednesday',
    'weekday:4': 'thursday',
    'weekday:5': 'friday',
    'weekday:6': 'saturday',
    'figure:0': 'zero',
    'figure:1': 'one',
    'figure:2': 'two',
    'figure:3': 'three',
    'figure:4': 'four',
    'figure:5': 'five',
    'figure:6': 'six',
    'figure:7': 'seven',
    'figure:8': 'eight',
    'figure:9': 'nine',
    'figure:10': 'ten',
    'unit:mass:.001': 'mg milligram',
    'unit:mass:1': 'g gram',
    'unit:mass:1e3': 'kg kilogram kilo',
    'unit:mass:28.3495': 'oz ounce',
    'unit:mass:453.592': 'lb lbs pound',
    'unit:volume:.001': 'ml milliliter millilitre',
    'unit:volume:1': 'l liter litre',
    'unit:length:1': 'mm millimeter millimetre',
    'unit:length:10': 'cm centimeter centimetre',
    'unit:length:1e3': 'm meter metre',
    'unit:length:1e6': 'km kilometer kilometre',
    'unit:length:25.4': 'inch',
    'unit:length:304.8': 'ft foot feet',
    'unit:energy:1': 'kcal calorie calories',
    'unit:work:1': 'wh watt_hour',
    'unit:density:1': 'ppi pixels_per_inch',
    'unit:frames:1': 'fps frames_per_second',
    'unit:time:1': 'min minute',
    'unit:time:60': 'h hr hrs hour',
    'unit:time:1440': 'day',
    'unit:time:10080': 'week',
    'unit:months:1': 'month',
    'unit:months:12': 'year',
    'unit:charge:1': 'mah',
    'unit:charge:1e3': 'ah',
    'unit:power:1': 'w watt',
    'unit:power:1e3': 'kw kilowatt',
    'unit:voltage:1': 'v volt',
    'unit:frequency:1': 'hz',
    'unit:frequency:1e3': 'khz',
    'unit:frequency:1e6': 'mhz',
    'unit:frequency:1e9': 'ghz',
    'unit:data:1': 'kb',
    'unit:data:1e3': 'mb megabyte',
    'unit:data:1e6': 'gb gigabyte',
    'unit:data:1e9': 'tb terabyte',
    'unit:pixels:1': 'px pixel',
    'unit:pixels:1e6': 'mp megapixel',
    'unit:percent:1': '% percent',
    'unit:USD,CAD,AUD,NZD,SGD,HKD:1': '$ dollar',
    'unit:USD:1': 'usd us$ us_dollar',
    'unit:CNY,JPY:1': '¥',
    'unit:CNY:1': 'cny rmb yuan cn¥',
    'unit:JPY:1': 'yen',
    'unit:EUR:1': '€ eur euro',
    'unit:GBP:1': '£',
    'unit:INR:1': '₹ rupee',
  },
};
