#pragma once

// The characters that are cut in seals or written with the brush. They are ornament, and the same
// in every language. The typeface has only these and those of the catalogues.

#include <array>

namespace luofang::seal_words {

inline constexpr auto title = "落方";
inline constexpr auto quad = "消四";
inline constexpr auto spin = "旋";
inline constexpr auto combo = "连";
inline constexpr auto backToBack = "续";
inline constexpr auto perfectClear = "全消";
inline constexpr auto pause = "歇";
inline constexpr auto question = "问";
inline constexpr auto won = "胜";
inline constexpr auto lost = "负";
inline constexpr auto drawn = "和";
inline constexpr auto best = "魁";
inline constexpr auto solved = "通";
inline constexpr auto nameless = "无名氏";
/// The tutorial, the finesse trainer and the drills.
inline constexpr std::array courses{"入门", "指法", "温故"};
/// From best to blunder.
inline constexpr std::array grades{"妙", "善", "疑", "误", "败"};
/// The computer's levels.
inline constexpr std::array opponents{"牧童", "书生", "樵夫", "渔翁", "琴师",
                                      "剑客", "隐士", "国手", "宗师", "仙人"};
/// From Monday, after the seven lights of the sky.
inline constexpr std::array weekdays{"月", "火", "水", "木", "金", "土", "日"};

} // namespace luofang::seal_words
