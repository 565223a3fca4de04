import { type Reader, readText } from './scalars.js';

/**
 * ISO 4217 codes, at the index of their minor digits. `Intl` cannot stand in: it gives the digits in everyday use,
 * which differ for HUF, IDR, COP, IQD and others. Codes withdrawn since 2023 are kept for older records.
 */
const CODES = [
  'BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF',
  '',
  'AED AFN ALL AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BMD BND BOB BOV BRL BSD BTN BWP BYN BZD CAD CDF CHE CHF ' +
    'CHW CNY COP COU CRC CUP CVE CZK DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GTQ GYD HKD HNL HRK HTG ' +
    'HUF IDR ILS INR IRR JMD KES KGS KHR KPW KYD KZT LAK LBP LKR LRD LSL MAD MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK ' +
    'MXN MXV MYR MZN NAD NGN NIO NOK NPR NZD PAB PEN PGK PHP PKR PLN QAR RON RSD RUB SAR SBD SCR SDG SEK SGD SHP SLE ' +
    'SLL SOS SRD SSP STN SVC SYP SZL THB TJS TMT TOP TRY TTD TWD TZS UAH USD USN UYU UZS VED VES WST XAD XCD XCG YER ' +
    'ZAR ZMW ZWG ZWL',
  'BHD IQD JOD KWD LYD OMR TND',
  'CLF UYW',
];

/** How many minor digits a currency has, or -1 for a code that is not in ISO 4217. */
export const minorDigits = (currency: string): number =>
  /^[A-Z]{3}$/.test(currency) ? CODES.findIndex((codes) => codes.includes(currency)) : -1;

/** Reads an ISO 4217 code in either letter case. */
export const readCurrency: Reader<string> = (value) => {
  const code = readText(value)?.toUpperCase();
  return code && minorDigits(code) >= 0 ? code : undefined;
};
