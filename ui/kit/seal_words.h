#pragma once

// The characters that are cut in seals or written with the brush. They are ornament, and the same
// in every language: in the traditional forms, as carvers use them. The typeface has only these and
// those of the catalogues.

#include <array>

namespace luofang::seal_words {

inline constexpr auto title = "落方";
inline constexpr auto quad = "消四";
inline constexpr auto spin = "旋";
inline constexpr auto combo = "連";
inline constexpr auto backToBack = "續";
inline constexpr auto perfectClear = "全消";
inline constexpr auto pause = "歇";
inline constexpr auto question = "問";
inline constexpr auto won = "勝";
inline constexpr auto lost = "負";
inline constexpr auto drawn = "和";
inline constexpr auto best = "魁";
inline constexpr auto solved = "通";
inline constexpr auto nameless = "無名氏";
inline constexpr auto mine = "藏";
/// The tutorial, the finesse trainer and the drills; openers, perfect clears and combos.
inline constexpr std::array courses{"入門", "指法", "溫故", "定式", "全消", "連珠"};
/// From best to blunder.
inline constexpr std::array grades{"妙", "善", "疑", "誤", "敗"};
/// The computer's levels.
inline constexpr std::array opponents{"牧童", "書生", "樵夫", "漁翁", "琴師",
                                      "劍客", "隱士", "國手", "宗師", "仙人"};
/// From Monday.
inline constexpr std::array weekdays{"壹", "貳", "叄", "肆", "伍", "陸", "日"};

} // namespace luofang::seal_words
