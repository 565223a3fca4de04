import type { Language } from './language.js';

const words = {
  comma: ', ， 、',
  stop: '; ； | ｜',
  colon: ': ：',
  dash: '— – -',
  open: '( （',
  close: ') ）',
  quote: `" “ ” ' ‘ 「 」`,
  ask: '? ？',
  equals: '= → ->',
  times: 'x × *',
  /** These claim nothing. */
  filler:
    'respectively as just only now currently already still then there here yes please so that this these those well both its ' +
    'do does did very really right successfully exactly actually also too at on up out into item items product ' +
    'products unit units piece pieces one ones model option options version fully officially immediately 24/7 went_ahead_and gone_ahead_and',
  /** Verbs and phrases that only tie a thing to its facts, so that `checkText` lets them pass. */
  link:
    'has have having had comes come features featuring offers offering includes including include supports support ' +
    'supporting equipped provides providing uses made sports boasts packs houses contains making makes fits ' +
    'additionally furthermore moreover however in_terms_of along_with as_well_as powered runs running built ' +
    'measures measuring device range total in_particular compared options variants such_as like via using utilizes ' +
    'operates allows allowing enables enabling capable capability capabilities function functions ' +
    'functionality setup system technology configuration configurations various several variety connectivity ' +
    'ability recording record coupled paired fueled feature additional called known_as meet introducing consists consisting backed type types store delivers',
  the: 'the a an your our my their this that these those',
  it: "it its it's they they're their them",
  we: "i i've we we've i'm",
  you: "you you're you'll you'd you've",
  be: "is are am be been being it's that's they're isn't aren't was were remains remain stays",
  and: 'and & plus as_well_as',
  or: 'or nor',
  but: 'but while whereas so because since although though however',
  which: 'which who',
  not: "lacks absent nothing not no never none neither nor cannot can't won't isn't aren't wasn't weren't hasn't haven't doesn't don't didn't couldn't unable without no_longer non",
  yes: 'yes ✅ ✓ ✔',
  no: 'no ❌ ✗',
  /** What follows in the clause is not asserted. */
  if: 'if whether once when after until unless before assuming ensure make_sure in_case only_for as_soon_as to_confirm please_confirm',
  /** The same, where the word follows what is supposed. */
  ifAfter: '',
  will: "will will_have won't you'll it'll i'll we'll going_to",
  may: "can could may might would should must cannot can't couldn't you'd i'd want wants need needs to_be to_have let",
  estimate:
    'should expected expect expect_it expects estimated estimate estimates eta likely can could may typically usually due scheduled about',
  promise: 'guaranteed guarantee guarantees promise promised definitely certainly for_sure',
  /** Before a verb, and after it, these say that it was done. */
  done: "has have had been i've we've you've it's that's you're has_arrived is are was were got hasn't haven't isn't wasn't aren't",
  doneAfter: 'successfully',
  /** After the name of an action, these say that it was done. */
  succeeded: 'confirmed successful went_through gone_through complete',
  /** On their own, these say that what was asked for is done. */
  allDone: 'done',
  was: 'was were used_to',
  than: 'than more_than less_than compared_to compared_with undercuts',
  /** The name that follows is not what the sentence is about. */
  unlike:
    'than more_than less_than undercuts beats unlike like compared_to compared_with instead_of rather_than apart_from except besides',
  versus: 'versus vs instead other another alternative alternatively new replacement current original old from',
  for: 'for on of',
  of: 'of',
  among: 'of among between out_of',
  in: 'in to at into',
  with: 'with without including plus before after excluding',
  per: 'per /',
  each: 'each apiece average averaged',
  to: 'to through - – — ~ ～',
  under: 'under below less_than fewer_than before <',
  over: 'over above more_than exceeds exceeding >',
  atMost: 'up_to at_most no_more_than within by maximum max no_later_than at_the_latest or_less ≤',
  atLeast: 'at_least from starting_at starts_at minimum no_less_than at_the_earliest as_early_as or_more ≥',
  about: 'about around approximately roughly nearly almost approx ~ ≈',
  all: 'all both each every neither none',
  also: 'so_is so_are so_does as_is as_does too as_well',
  more: 'more more_than',
  less: 'less fewer less_than',
  most: 'most',
  least: 'least',
  /** These compare by a factor: 2, ½, or the number before. */
  twice: 'twice double_the',
  halfAs: 'half_the half_as',
  fold: 'times',
  same: 'same equal identical',
  /** A ranking that reaches past the evidence. */
  everywhere: 'on_the_market in_the_world anywhere ever we_sell we_have our in_the_store in_the_shop',
  sorted: 'sorted_by ranked_by',
  first: 'first',
  followedBy: 'followed_by',
  wins: 'wins beats',
  /** A number after one of these only counts the text's own parts. */
  numbered: 'rank top other these those option step line choice question part case scenario no reply',
  /** These show that a figure is the user's own. */
  yours: 'budget limit target mentioned said requested asked thought expected quoted wanted spend cap ceiling',
  ending: 'ending ends last',
  /** A word in capitals after one of these is an identifier. */
  code: 'code coupon voucher',
  /** A code in quotation marks after one of these only shows what codes look like. */
  example: 'like e.g example such_as format',
  inStock: 'in_stock instock ready_to_ship on_hand in_inventory back_in_stock',
  outOfStock: 'out_of_stock outofstock sold_out fully_booked',
  backorder: 'backorder onbackorder backordered back_order back_ordered',
  preorder: 'preorder pre_order presale',
  /** These state stock only where they stand alone, and not in "available in black". */
  available: 'available',
  unavailable: 'unavailable',
  buy: "can_buy can_order can_be_bought can_be_ordered can_purchase can't_buy cannot_buy can't_order cannot_order available_for_purchase available_to_order available_to_buy",
  cannot: "can't_buy cannot_buy can't_order cannot_order",
  few: 'low_stock few_left running_low almost_gone almost_sold_out nearly_sold_out limited_stock low_on_stock',
  arrive:
    'arrive arrives arriving arrival deliver delivers delivered delivery reach reaches get_it get_them have_it ' +
    'receive_it with_you get_there get_to_you gets_to_you expect_it be_there at_your_door',
  covered: 'deliver_to delivers_to ship_to ships_to covered',
  order: 'order ordered ordering buy check_out',
  today: 'today tonight this_morning this_afternoon this_evening same_day within_the_hour',
  tomorrow: 'tomorrow overnight',
  dayAfter: 'day_after_tomorrow',
  /** A time that no date in the evidence can back. */
  vague:
    'morning afternoon evening tonight this_morning this_afternoon this_evening within_the_hour first_thing ' +
    'next_week this_week weekend',
  next: 'next later following',
  am: 'am a.m',
  pm: 'pm p.m',
  hour: "o'clock",
  free: 'free complimentary free_of_charge costs_nothing no_charge at_no_cost',
  half: 'half_price half_off',
  unknown:
    "unknown not_known unconfirmed not_confirmed be_confirmed can't_confirm cannot_confirm don't_know cannot_say",
  /** Verbs that report the talk itself, and no action. */
  talk:
    'checked found looked located verified reviewed noted marked prepared gathered confirmed identified listed searched provided ' +
    'needed rated included selected used retrieved pulled received tried calculated authenticated linked compared considered outlined ' +
    'matched organized grouped sorted summarized filtered accessed discussed exhausted captured ruled explained mentioned ' +
    'examined evaluated analyzed assessed determined narrowed highlighted answered explored offered suggested recommended attempted rechecked',
  /** A result with one of these for its status has only tried something out. */
  trial: 'preview quote quoted draft dry_run simulated',
  /** A tool whose name has one of these changes nothing. */
  reads:
    'get track find search list check lookup look fetch query read view show calculate compute think validate describe detail details info',
};

export type Sense = keyof typeof words;

export const en: Language<Sense> = {
  tag: 'en',
  words,
  topics: {
    price: 'price list_price cost costs_nothing fare rate amount amt pay sell retail worth msrp fee premium rent',
    former:
      'was list_price original originally normally regular usual former previous previously old msrp rrp compare_at',
    total: 'total subtotal sum altogether combined together come_to comes_to overall across',
    difference:
      'difference upgrade save saving short shortfall away_from extra additional gap net increase decrease reduce reduction owe rose drop',
    balance: 'balance balance_due amount_due will_have remaining remainder left leave credit funds owe',
    outcome: "that's works_out brings make get_back less minus would_be becomes net after additional extra due",
    period: 'month monthly mo year yearly annual',
    discount: 'discount off save saving promo coupon rebate waiver',
    shipping: 'shipping ship delivery postage freight',
    tax: 'tax vat',
    fee: 'fee surcharge penalty',
    deposit: 'deposit',
    weight: 'weight weigh mass',
    capacity: 'capacity volume hold',
    size: 'size dimension measure area sqft sqm',
    thickness: 'thickness thick thin depth',
    stock: 'stock inventory availability available in_stock left remaining on_hand vacant avail qoh available_for_sale',
    count: 'quantity qty count number_of',
    rating: 'rating rated star score ★',
    reviews: 'review',
    used: 'used usage',
    warranty: 'warranty guarantee trial',
    duration: 'last lasts life run runtime run_time duration',
    eta: 'eta delivery deliver',
    arrival: 'arrive arrival arr land',
    departure: 'depart departure dep leave',
    start: 'start begin earliest min minimum check_in',
    end: 'end latest max maximum expire expiry until due check_out',
    created: 'create creation booked placed purchased booking_date order_date purchase_date',
    handover: 'delivered delivery',
    birth: 'birth birthday dob',
    cutoff: 'cutoff cut_off order_by order_before deadline',
    status: 'status state stage phase',
    colour: 'color colour',
    waterproof: 'waterproof',
    material: 'material made_of',
    front: 'front front_facing selfie',
    main: 'main rear primary back',
    screen: 'screen display',
    storage: 'storage internal',
    processor: 'processor cpu chipset chip',
    camera: 'camera webcam lens sensor',
    expansion: 'expand expandable expansion slot',
    charging: 'charge recharge',
    release: 'release launch',
    system: 'os operating_system',
    // What can be done to an order, a booking or an account, and the states that it is left in.
    'is cancelled': 'cancel cancellation void',
    'is shipped':
      'shipped dispatch despatch in_transit on_its_way on_the_way out_for_delivery en_route in_the_mail went_out left_our_warehouse left_the_warehouse with_the_courier with_the_carrier',
    'is delivered': 'delivered has_arrived',
    'is refunded': 'refund reimburse credited',
    'is returned': 'return',
    'is exchanged': 'exchange swap replace',
    'is changed':
      'change modify modification update edit switch upgrade downgrade reschedule move set adjust assign swap replace',
    'is added': 'add apply redeem',
    'is removed': 'remove delete clear',
    'is booked': 'book booking reserve reservation',
    'is paid': 'paid pay payment charged',
    'is sent': 'send sent email transfer move escalate forward',
    'is approved': 'approve accept',
    'is ready': 'ready_for_pickup ready_for_collection ready_to_collect',
    'is pending': 'pending awaiting waiting processing on_hold in_review under_review',
    'is failed': 'fail failure denied deny decline reject error',
    'is done': 'process complete submit request initiate issue place create finalize start set_up',
  },
  degrees: {
    'price low': 'cheap affordable inexpensive | cheaper undercuts | cheapest',
    'price high': 'expensive costly pricey | pricier dearer costlier | priciest dearest',
    'weight low': 'light | lighter | lightest',
    'weight high': 'heavy | heavier | heaviest',
    'capacity high': 'roomy spacious | roomier | roomiest',
    'noise low': 'quiet | quieter | quietest',
    'noise high': 'loud noisy noise | louder noisier | loudest noisiest',
    'height high': 'tall height | taller | tallest',
    'width high': 'wide width | wider | widest',
    'thickness low': '| thinner slimmer | thinnest slimmest',
    'duration low': '| faster quicker | fastest quickest',
    ' low': 'low small short | lower smaller shorter | lowest smallest shortest fewest',
    ' high': 'high large big long | higher larger bigger longer greater | highest largest biggest longest greatest',
    'rating high': '| better_rated | best_rated top_rated',
  },
  units: {
    '%': '% percent per_cent pct',
    day: 'business_day business_days working_day working_days calendar_days',
    cent: '¢ p cent cents pence',
    month: 'mo',
    h: 'hrs',
    gal: 'gal gallon gallons',
    inch: '" ″ ”',
    gb: 'gigabyte gigabytes gigs',
    mp: 'mp megapixel megapixels',
    px: 'px pixel pixels',
    ppi: 'ppi pixels_per_inch',
    db: 'db decibels',
    '°c': '°c ℃',
    '°f': '°f ℉',
    sqft: 'sqft sq_ft square_feet',
    sqcm: 'cm² cm2',
    sqm: 'sqm m² m2 square_meters square_metres',
  },
  currencies: {
    'USD CAD AUD NZD SGD HKD TWD MXN BRL ARS CLP COP': '$ dollar dollars bucks',
    USD: 'us$ us_dollars',
    EUR: '€ euro euros',
    GBP: '£ british_pounds pounds_sterling',
    INR: '₹ rupees',
    KRW: '₩',
    'CNY JPY': '¥ ￥',
    CNY: 'rmb yuan cn¥',
    JPY: 'yen',
  },
  numbers:
    'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen ' +
    'eighteen nineteen twenty thirty=30 forty=40 fifty=50 sixty=60 seventy=70 eighty=80 ninety=90 hundred=100 ' +
    'thousand=1000 million=1000000 dozens=24 hundreds=200 thousands=2000',
};
