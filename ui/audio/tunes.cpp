#include "tunes.h"

namespace luofang {
namespace {

using enum Timbre;
using enum TuneTexture;

// clang-format off

// 春溪, Spring Brook: a song for the zheng, in the gong mode on D.
namespace brook {

constexpr TunePassage opening{"1645",
    "5,6,12 3561' 2'~ - | 1' 6 3~ - | 6,123 561'2' 3'~ - | 2' 1'6 /5~ -"};
constexpr TunePassage question{"13456345",
    "3 -5 /6~ 53 | 5~ - - 35 | 6 1'6 5 32 | 2~ - - 5,6, | "
    "1 -2 /3~ 56 | 5 32 3~ - | 6,1 23 6 53 | /2~ - - -",
    ". . . . | . 1'2' 3' . | . . . . | . 56 2' . | . . . . | . . .5 1' | . . . . | . 2'1' 65 ."};
constexpr TunePassage answer{"13456451",
    "3 -5 /6~ 53 | 5~ - - 56 | 1' 2'1' 6 56 | /2'~ - - 1'2' | "
    "3' 2'1' 6~ -5 | 6 1'6 3~ -5 | 2 35 3-21 6,2 | 1&~ - - .",
    ". . . . | . 32 1 . | . . . . | . 65 2 . | . . . . | . . . . | . . . . | . 35 61' 5"};
constexpr TunePassage sunlight{"45362515",
    "6* - -5 61' | 2'* - - 1'2' | 3'* - 2'1' 56 | 6* - - 35 | "
    "6* -1' 2' 1'6 | 5* -6 3 21 | 3 56 1' 63 | 5* - - 2'1'65",
    ". . . . | . 5,6,12 5 . | . . . . | . 6,123 6 . | . . . . | . . . . | . . . . | . 2356 2' ."};
constexpr TunePassage pool{"66456325",
    "6, - =1 6, | 3~ - - 2=3 | 1 6, 5,=6, 1 | 2~ - - . | "
    "3 - =5 3 | 5 =6 =5 3 | 2 3=2 1 6, | 5,~ - - .",
    ". . . . | . 6 3' . | . . . . | . 5 2' 5 | . . . . | . . . . | . . . . | . 2 5 2'"};
constexpr TunePassage pebbles{"16451651",
    "1'1'65 35 1'1'65 3 | 6653 23 6,~ - | 6,123 1235 2356 1'6 | 5 2' /5~ - | "
    "1'1'65 35 1'2'3'2' 1' | 6653 56 /3'~ - | 2'3'2'1' 61' 5653 25 | 1& 1' - .",
    ". . . . | . . .6 1'6 | . . . . | . . .2' 3'2' | . . . . | . . .6 53 | . . . . | . . 5 32"};
constexpr TunePassage close{"4511",
    "6 1'6 3~ -5 | 2 - /3 2 | 5,6,12 3561' 1'&~ - | - - . .",
    ". . . . | . . . . | . . . . | 5 1' - -"};

constexpr auto form = std::to_array<TuneSection>({
    {&opening,  Still,   Zheng},
    {&question, Walking, Zheng},
    {&answer,   Walking, Zheng},
    {&sunlight, Flowing, Pipa,  0, Zheng},
    {&answer,   Flowing, Zheng, 0, Pipa},
    {&pool,     Still,   Qin,  -1},
    {&pebbles,  Walking, Zheng, 0, Pipa},
    {&question, Walking, Pipa,  0, Zheng},
    {&sunlight, Flowing, Zheng, 0, Pipa},
    {&answer,   Flowing, Zheng},
    {&close,    Still,   Zheng},
});

} // namespace brook

// 灯市, Lantern Market: a street band's piece for the pipa, in the zhi mode on G.
namespace market {

constexpr TunePassage opening{"5555",
    "5& . 5& . | 5&5& .5& 5& . | 5,6,12 3235 2356 1'61'2' | 5& . . 23"};
constexpr TunePassage question{"55156122",
    "55 -6 1'6 5 | 2'2' 1'6 5 . | 35 61' 5653 23 | 5 2 5 . | "
    "66 -1' 2'1' 6 | 3'3' 2'1' 5 . | 61' 65 3532 13 | 2* - - .",
    ". . . . | . . . 25 | . . . . | . . . 3235 | . . . . | . . . 1'5 | . . . . | . 2'1' 65 32"};
constexpr TunePassage answer{"55164125",
    "55 -6 1'6 5 | 2'2' 1'6 5 . | 1'2' 3'5' 3'5'3'2' 1'2' | 3' 6 3' . | "
    "1'1' -2' 3'2' 1'6 | 55 -6 1'6 53 | 23 56 2'1' 61' | 5& 5& 5& .",
    ". . . . | . . . 25 | . . . . | . . . 6535 | . . . . | . . . . | . . . . | . . . 2356"};
// Two players haggle, in ever shorter phrases.
constexpr TunePassage haggling{"11662525",
    "1'6 1'2' /3'~ - | . . . . | 65 61' /6~ - | . . . . | "
    "2'1' 2' . . | 56 5 . . | 2' . 6 . | 2'3'2'1' 61'65 3565 32",
    ". . . . | 3'2' 1'6 /1'~ - | . . . . | 65 32 /3~ - | "
    ". . 61' 6 | . . 23 2 | . 1' . 5 | . . . ."};
constexpr TunePassage lanterns{"41264125",
    "6* - - 1' | 5* - - 3 | 2* - 3 5 | 3* - - - | 6* - 1' 2' | 3'* - 2' 1' | 6* - 2' 1'6 | 5* - - -",
    ". . . . | . 1'2' 3' . | . . . . | . 61' 2'3' 1' | . . . . | . . . . | . . . . | . 2'3' 2'1' 61'"};
constexpr TunePassage lions{"66554425",
    "6,6, .3 .2 3 | 6,6, .3 21 6, | 5,5, .2 .1 2 | 5,5, .2 35 2 | "
    "11 .6 .5 6 | 11 .6 1'6 53 | 2235 6653 2235 661'2' | 5& . 5&5& ."};
constexpr TunePassage close{"2555",
    "23 56 2'1' 61' | 5* - - - | 5& . 5&5& . | 5& - . ."};

constexpr auto form = std::to_array<TuneSection>({
    {&opening,  Walking, Pipa},
    {&question, Walking, Pipa,  0, Zheng},
    {&answer,   Walking, Pipa,  0, Zheng},
    {&haggling, Walking, Pipa,  0, Zheng},
    {&answer,   Flowing, Zheng, 0, Pipa},
    {&lanterns, Still,   Pipa,  0, Harmonic},
    {&lions,    Walking, Zheng, 0, Pipa},
    {&haggling, Walking, Zheng, 0, SmallGong},
    {&question, Walking, Qin,  -1, Harmonic},
    {&lanterns, Flowing, Pipa,  0, Zheng},
    {&lions,    Flowing, Pipa,  0, Zheng, -1},
    {&question, Flowing, Zheng, 0, Pipa},
    {&answer,   Flowing, Pipa,  0, SmallGong},
    {&close,    Walking, Pipa},
});

} // namespace market

// 夜泊, Night Mooring: a slow air for the qin, in the yu mode on D.
namespace mooring {

constexpr TunePassage opening{"66",
    "6, 3 6 1' | 5 32 3 -"};
constexpr TunePassage question{"66456153",
    "6 - /6~ 5=6 | 3~ - - 2=3 | 1 -2 3 =5=3 | 2~ - - . | "
    "6, 1=2 3 3 | /5~ - =6 =5 | 2 3=2 1 2 | /3~ - - .",
    ". . . . | . 6 1' . | . . . . | . 5 6 2' | . . . . | . . . . | . . . . | . 1' 5 3"};
constexpr TunePassage answer{"66454156",
    "6 - /6~ 5=6 | /1'~ - =2' =1' | 6 -5 3 5=6 | 5~ - - . | "
    "6 1'=6 3~ - | 5 3=2 1~ - | 2 =3=2 5, 1 | /6,~ - - .",
    ". . . . | . . . . | . . . . | . 2' 1'6 5 | . . . 1' | . . . 5 | . . . . | . 3 6 3'"};
constexpr TunePassage moonrise{"45664513",
    "1 -2 /3~ - | 2 12 5,~ - | 6, 12 /3 21 | 6,~ - - 5,6, | "
    "1 -2 3 5 | /6~ -1' 6 53 | 5 61' 2' 1'6 | 5* - - -",
    ". . . . | . . .2 5=6 | . . . . | . 3 =5 =6 | . . . . | . . . . | . . . . | . 3 2=3 5"};
constexpr TunePassage stars{"26264155",
    "2 6 2' 6 | 1'6 3 - - | 2 6 2' 3' | 1'2' 6 - - | 3' 1' 6 3 | 5 1' 3 - | 2 5 6 2' | 5 - - .",
    ". . . . | . . 6, =1 | . . . . | . . 3 =2=3 | . . . . | . . . 1=2 | . . . . | . 2 =3 =5"};
constexpr TunePassage close{"466",
    "1 2 3 5 | 6, 3 6 - | - - . ."};

constexpr auto form = std::to_array<TuneSection>({
    {&opening,  Still,   Harmonic},
    {&question, Walking, Qin,     -1},
    {&answer,   Walking, Qin,     -1},
    {&moonrise, Flowing, Zheng,    0, Qin, -1},
    {&stars,    Still,   Harmonic, 0, Qin, -1},
    {&question, Flowing, Zheng,    0},
    {&answer,   Walking, Qin,     -1},
    {&close,    Still,   Harmonic},
});

} // namespace mooring

// 关山, Mountain Pass: a ride in triplets for pipa and zheng, in the shang mode on F.
namespace pass {

constexpr TunePassage opening{"2216",
    "2& . . ..6, | 2& . 2-3 5-3 | 5& . . ..3 | 6* - - 653"};
constexpr TunePassage question{"22124156",
    "2 --6, 2-3 5-3 | /6~ - - 5-6 | 1' 6-5 3 5-3 | 2~ - - . | "
    "6 --5 6-1' 2'-1' | 5~ - 3 --1 | 2-3 5 6-5 3-5 | /6~ - - .",
    ". . . . | . 2'-2' 2' . | . . . . | . 6-6 6-1' 2' | . . . . | . . . . | . . . . | . 3'2'1' 6-5 3"};
constexpr TunePassage answer{"22164512",
    "2 --6, 2-3 5-3 | /6~ - - 6-1' | /3' 2'-1' 5 1'-2' | 3'~ - - 2'3'2' | "
    "1' --6 1'-2' 3'-1' | 2' --6 5 --3 | 5-6 1' 3-5 321 | 2&~ - - .",
    ". . . . | . 2'-2' 2' . | . . . . | . 6-6 6 . | . . . . | . . . . | . . . . | . 6,23 561' 2'"};
constexpr TunePassage summit{"45664515",
    "1'* - - 6-1' | 2'* - 5* - | 3'* - - 2'-1' | 6* - - 356 | "
    "1'* - - 2'-3' | 5'* - 2'* - | 3' 2'-1' 5 6-1' | 2'* - - 1'65",
    ". 136 1' . | . . . . | . 6,13 6 . | . 321 6, . | . 136 1' . | . . . . | . . . . | . 5,25 6 ."};
constexpr TunePassage gallop{"22114566",
    "222 6-2 5-2 6-2 | 222 1'-6 5-3 2 | 111 5-1 3-1 5-1 | 111 6-5 3-2 1 | "
    "666 1'-6 3'-1' 6 | 555 2'-5 6-1' 2' | 3'2'1' 2'1'6 1'65 653 | 6& . 6&-6& ."};
constexpr TunePassage camp{"26412652",
    "6 - =5 =6 | 3~ - - - | 1 - 2 =3 | 5~ - - . | 6 - =1' =2' | 1' =6 3~ - | 5 - 3 =2=1 | 2~ - - .",
    ". . . . | . 6-1' 3' . | . . . . | . 1'-2' 3' 1' | . . . . | . . . 6 | . . . . | . 6 2' ."};
constexpr TunePassage close{"122",
    "5-6 1' 3-5 321 | 2* - - - | 2& - . ."};

constexpr auto form = std::to_array<TuneSection>({
    {&opening,  Walking, Pipa},
    {&question, Walking, Zheng, 0, Pipa},
    {&answer,   Walking, Zheng, 0, Pipa},
    {&gallop,   Walking, Pipa,  0, Zheng, -1},
    {&summit,   Flowing, Pipa,  0, Zheng},
    {&camp,     Still,   Qin,  -1},
    {&question, Walking, Qin,  -1},
    {&gallop,   Flowing, Zheng, 0, Pipa},
    {&summit,   Flowing, Zheng, 0, Pipa},
    {&answer,   Flowing, Pipa,  0, Zheng},
    {&close,    Still,   Pipa},
});

} // namespace pass

constexpr std::array<Tune, tuneCount> allTunes{{
    {.key = 62, .beatsAMinute = 92, .level = 1.17F,
     .figures = {". 1 2 . | . 1 3 .", ".1 2 .3 2 | .1 23 4 2", ".1 23 43 21 | .1 24 54 32",
                 ".123 4323 5432 3212 | .123 4345 6543 4321"},
     .basses = {"0 - - -", "0 - -0 1 | 0 - 1 0"},
     .wood = "1 .2 . 2 | 1 .2 .2 2 | 1 .2 . 2 | 1 .2 .2 2.22",
     .gongs = "4 3 .5 3 | 5 3 .5 35 | 5 3 .5 3 | 5 3 .555 34",
     .drum = "6 .7 7 .7 | 6 .7 67 7777",
     .form = brook::form},
    {.key = 60, .beatsAMinute = 126, .level = 0.98F,
     .figures = {". 2 . 3", ".2& .3 .2& .3 | .2& .3 .2& 43", ".2& 13 .2& 43 | .2& 13 42 31",
                 ".232 1343 .232 1343 | .232 1345 4323 1234"},
     .basses = {"0 . 1 .", "0 1 0 1 | 0 1 00 1"},
     .wood = "1 2 1 22 | 1 2 .1 2 | 1 2 1 22 | 1.22 12 .2 2",
     .gongs = "4 3 55 3 | 5 3 .4 3 | 5 3 55 3 | 5.55 35 .4 4",
     .drum = "6 77 6 77 | 6 7.77 67 67",
     .form = market::form},
    {.key = 65, .beatsAMinute = 68, .level = 1.5F,
     .figures = {". . 2 .", ". 4 .5 . | . 3 .6 4", ".1 24 .3 2 | .1 23 54 2",
                 ".124 3242 .124 5432"},
     .basses = {"0 - - -", "0 - -1 -"},
     .wood = "1 . .2 . | 1 . .2 .2",
     .gongs = "4 .3 .5 3 | 5 .3 .5 3.55",
     .drum = "6..7 .7 6 .7 | 6..7 .7 67 7777",
     .form = mooring::form},
    {.key = 63, .beatsAMinute = 104, .level = 1.08F,
     .figures = {". 1 2 .", "..1 2-1 2-1 2-1 | ..1 2-1 3-1 2-1", ".12 321 .12 421 | .12 342 543 212",
                 "212 342 212 452 | 212 345 654 321"},
     .basses = {"0 - - -", "0 --0 1 --0"},
     .wood = "1.2 1.2 1.2 122 | 1.2 1.2 122 1",
     .gongs = "4 3 ..5 3 | 5 3 5.5 355 | 5 3 ..5 3 | 555 3.5 4 3",
     .drum = "6 7.7 6 777 | 6 7.7 6.7 677",
     .form = pass::form},
}};

// clang-format on

} // namespace

const Tune& tuneAt(int index)
{
    return allTunes[index % tuneCount];
}

} // namespace luofang
