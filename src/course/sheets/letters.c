#include "course/sheets/letters.h"

#include "base/memory.h"
#include "base/random.h"

#include <stdbool.h>

/* The capitals of the Latin, Greek, Cyrillic and Armenian alphabets and the final sigma, in order,
 * and how far on their small letters are. Where that is 1, the two take turns. */
static const struct {
    uint16_t first;
    uint16_t last;
    int16_t distance;
} capitals[] = {
    {0x0041, 0x005A, 32},    {0x00C0, 0x00D6, 32},   {0x00D8, 0x00DE, 32},
    {0x0100, 0x012E, 1},     {0x0130, 0x0130, -199}, {0x0132, 0x0136, 1},
    {0x0139, 0x0147, 1},     {0x014A, 0x0176, 1},    {0x0178, 0x0178, -121},
    {0x0179, 0x017D, 1},     {0x0181, 0x0181, 210},  {0x0182, 0x0184, 1},
    {0x0186, 0x0186, 206},   {0x0187, 0x0187, 1},    {0x0189, 0x018A, 205},
    {0x018B, 0x018B, 1},     {0x018E, 0x018E, 79},   {0x018F, 0x018F, 202},
    {0x0190, 0x0190, 203},   {0x0191, 0x0191, 1},    {0x0193, 0x0193, 205},
    {0x0194, 0x0194, 207},   {0x0196, 0x0196, 211},  {0x0197, 0x0197, 209},
    {0x0198, 0x0198, 1},     {0x019C, 0x019C, 211},  {0x019D, 0x019D, 213},
    {0x019F, 0x019F, 214},   {0x01A0, 0x01A4, 1},    {0x01A6, 0x01A6, 218},
    {0x01A7, 0x01A7, 1},     {0x01A9, 0x01A9, 218},  {0x01AC, 0x01AC, 1},
    {0x01AE, 0x01AE, 218},   {0x01AF, 0x01AF, 1},    {0x01B1, 0x01B2, 217},
    {0x01B3, 0x01B5, 1},     {0x01B7, 0x01B7, 219},  {0x01B8, 0x01B8, 1},
    {0x01BC, 0x01BC, 1},     {0x01C4, 0x01C4, 2},    {0x01C5, 0x01C5, 1},
    {0x01C7, 0x01C7, 2},     {0x01C8, 0x01C8, 1},    {0x01CA, 0x01CA, 2},
    {0x01CB, 0x01DB, 1},     {0x01DE, 0x01EE, 1},    {0x01F1, 0x01F1, 2},
    {0x01F2, 0x01F4, 1},     {0x01F6, 0x01F6, -97},  {0x01F7, 0x01F7, -56},
    {0x01F8, 0x021E, 1},     {0x0220, 0x0220, -130}, {0x0222, 0x0232, 1},
    {0x023A, 0x023A, 10795}, {0x023B, 0x023B, 1},    {0x023D, 0x023D, -163},
    {0x023E, 0x023E, 10792}, {0x0241, 0x0241, 1},    {0x0243, 0x0243, -195},
    {0x0244, 0x0244, 69},    {0x0245, 0x0245, 71},   {0x0246, 0x024E, 1},
    {0x0370, 0x0372, 1},     {0x0376, 0x0376, 1},    {0x037F, 0x037F, 116},
    {0x0386, 0x0386, 38},    {0x0388, 0x038A, 37},   {0x038C, 0x038C, 64},
    {0x038E, 0x038F, 63},    {0x0391, 0x03A1, 32},   {0x03A3, 0x03AB, 32},
    {0x03C2, 0x03C2, 1},     {0x03CF, 0x03CF, 8},    {0x03D8, 0x03EE, 1},
    {0x03F4, 0x03F4, -60},   {0x03F7, 0x03F7, 1},    {0x03F9, 0x03F9, -7},
    {0x03FA, 0x03FA, 1},     {0x03FD, 0x03FF, -130}, {0x0400, 0x040F, 80},
    {0x0410, 0x042F, 32},    {0x0460, 0x0480, 1},    {0x048A, 0x04BE, 1},
    {0x04C0, 0x04C0, 15},    {0x04C1, 0x04CD, 1},    {0x04D0, 0x052E, 1},
    {0x0531, 0x0556, 48},    {0x1E00, 0x1E94, 1},    {0x1E9E, 0x1E9E, -7615},
    {0x1EA0, 0x1EFE, 1},
};

/* From Unicode: a combining accent, the small letters that hold it, and the same without it. */
static const struct {
    uint32_t accent;
    const uint32_t *with;
    const uint32_t *without;
} accented[] = {
    {0x0300, U"àèìòùǜǹѐѝḕṑẁầằềồờừỳ", U"aeiouünеиēōwâăêôơưy"},
    {0x0301, U"áéíóúýćĺńŕśźǘǵǻǽǿΐάέήίΰόύώѓќ", U"aeiouyclnrszügåæøϊαεηιϋουωгк"},
    {0x0301, U"ḉḗḯḱḿṍṓṕṹẃấắếốớứ", U"çēïkmõōpũwâăêôơư"},
    {0x0302, U"âêîôûĉĝĥĵŝŵŷẑậệộ", U"aeioucghjswyzạẹọ"},
    {0x0303, U"ãñõĩũṽẫẵẽễỗỡữỹ", U"anoiuvâăeêôơưy"},
    {0x0304, U"āēīōūǖǟǡǣǭȫȭȱȳӣӯḡḹṝ", U"aeiouüäȧæǫöõȯyиуgḷṛ"},
    {0x0306, U"ăĕğĭŏŭйўӂӑӗḝặ", U"aegiouиужаеȩạ"},
    {0x0307, U"ċėġżȧȯḃḋḟḣṁṅṗṙṡṥṧṩṫẇẋẏ", U"cegzaobdfhmnprsśšṣtwxy"},
    {0x0308, U"äëïöüÿϊϋёїӓӛӝӟӥӧӫӭӱӵӹḧṏṻẅẍẗ", U"aeiouyιυеіаәжзиоөэучыhõūwxt"},
    {0x0309, U"ảẩẳẻểỉỏổởủửỷ", U"aâăeêioôơuưy"},
    {0x030A, U"åůẘẙ", U"auwy"},
    {0x030B, U"őűӳ", U"ouу"},
    {0x030C, U"čďěľňřšťžǎǐǒǔǚǧǩǯǰȟ", U"cdelnrstzaiouügkʒjh"},
    {0x030F, U"ȁȅȉȍȑȕѷ", U"aeioruѵ"},
    {0x0311, U"ȃȇȋȏȓȗ", U"aeioru"},
    {0x031B, U"ơư", U"ou"},
    {0x0323, U"ḅḍḥḳḷṃṇṛṣṭṿẉẓạẹịọợụựỵ", U"bdhklmnrstvwzaeioơuưy"},
    {0x0324, U"ṳ", U"u"},
    {0x0325, U"ḁ", U"a"},
    {0x0326, U"șț", U"st"},
    {0x0327, U"çģķļņŗşţȩḑḩ", U"cgklnrstedh"},
    {0x0328, U"ąęįųǫ", U"aeiuo"},
    {0x032D, U"ḓḙḽṋṱṷ", U"delntu"},
    {0x032E, U"ḫ", U"h"},
    {0x0330, U"ḛḭṵ", U"eiu"},
    {0x0331, U"ḇḏḵḻṉṟṯẕẖ", U"bdklnrtzh"},
    {0x3099, U"がぎぐげござじずぜぞだ", U"かきくけこさしすせそた"},
    {0x3099, U"ぢづでどばびぶべぼゔガ", U"ちつてとはひふへほうカ"},
    {0x3099, U"ギグゲゴザジズゼゾダヂ", U"キクケコサシスセソタチ"},
    {0x3099, U"ヅデドバビブベボヴ", U"ツテトハヒフヘホウ"},
    {0x309A, U"ぱぴぷぺぽパピプペポ", U"はひふへほハヒフヘホ"},
};

static uint32_t lower_case_of(uint32_t code)
{
    for (size_t i = 0; i < COUNT_OF(capitals) && capitals[i].first <= code; i++) {
        bool is_small = capitals[i].distance == 1 && (code - capitals[i].first) % 2 == 1;
        if (code <= capitals[i].last && !is_small) {
            return (uint32_t)((int32_t)code + capitals[i].distance);
        }
    }
    return code;
}

static uint32_t take_code(const char **text)
{
    unsigned char lead = (unsigned char)*(*text)++;
    int more = (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
    uint32_t code = more > 0 ? lead & (0x3FU >> more) : lead;
    while (more-- > 0) {
        code = code << 6 | ((unsigned char)*(*text)++ & 0x3FU);
    }
    return code;
}

typedef struct {
    Accents accents;
    uint64_t bits;
    uint32_t last_letter;
} LettersKey;

static void add_letter(LettersKey *key, uint32_t code)
{
    key->bits = random_mix(key->bits + code);
    key->last_letter = code;
}

/* By adding, so that a letter's accents may come in any order. An i has its dot already. */
static void add_accent(LettersKey *key, uint32_t accent)
{
    bool is_dot_on_i = accent == U'\u0307' && key->last_letter == 'i';
    key->bits += key->accents == ACCENTS_COUNT && !is_dot_on_i ? random_mix(accent) : 0;
}

/* A Korean syllable is two or three letters, and its code tells which. */
static void add_syllable(LettersKey *key, uint32_t index)
{
    enum { VOWELS = 21, ENDINGS = 28 };
    add_letter(key, U'\u1100' + index / (VOWELS * ENDINGS));
    add_letter(key, U'\u1161' + index / ENDINGS % VOWELS);
    if (index % ENDINGS > 0) {
        add_letter(key, U'\u11A7' + index % ENDINGS);
    }
}

static void add_decomposed(LettersKey *key, uint32_t code)
{
    for (size_t row = 0; code >= 0x80 && row < COUNT_OF(accented); row++) {
        for (size_t i = 0; accented[row].with[i]; i++) {
            if (accented[row].with[i] == code) {
                add_decomposed(key, accented[row].without[i]);
                add_accent(key, accented[row].accent);
                return;
            }
        }
    }
    if ((code >= U'\u0300' && code <= U'\u036F') || code == U'\u3099' || code == U'\u309A') {
        add_accent(key, code);
    } else if (code >= U'\uAC00' && code <= U'\uD7A3') {
        add_syllable(key, code - U'\uAC00');
    } else {
        add_letter(key, code == U'\u2019' ? '\'' : code); /* phones curl an apostrophe */
    }
}

uint64_t letters_key(const char *text, size_t length, Accents accents)
{
    LettersKey key = {.accents = accents, .bits = 1};
    for (const char *end = text + length; text < end;) {
        add_decomposed(&key, lower_case_of(take_code(&text)));
    }
    return key.bits;
}
