#pragma once

#include "core/formats/presets.h"
#include "core/net/message.h"

namespace luofang::test {

/// One of each type.
inline std::vector<net::Message> sampleMessages()
{
    using namespace net;
    const Member member{MemberId{3}, "小明", {Role::Kind::Engine, 4}, true, 1, 2, true, true, true};
    const std::vector inputs{Input::press(Millis{-20}, Key::Left), volleyMark(Time{61'234}),
                             Input{Millis{40}, InputKind::Das, 100}};
    return {Greeting{.challenge = "abc"},
            Hello{.name = "Ann", .watches = true, .proof = "p", .token = "t"},
            Welcome{MemberId{7}, "t"},
            Farewell{Reason::TooManyInputs},
            Pulse{},
            Terms{"Room", *findRules("league"), 4, 5, true},
            Roster{Roster::Stage::Break, {member}},
            Wish{Wish::Kind::OtherTeam},
            Chat{"<b>好</b> %1"},
            Remark{Remark::Kind::Gone, "Ann", "x", Reason::Checksum},
            RoundStart{2, ~0ULL, {member, member}, 1},
            Batch{2, inputs, Millis{50}, 0xFEDCBA98},
            Relay{Millis{90}, {{1, inputs, Millis{50}}}, {{1, 4, 9}}},
            Ruling{{{3, Millis{50}, Outcome::Won, ~0ULL}, {}}, 0},
            MatchEnd{{member}}};
}

} // namespace luofang::test
