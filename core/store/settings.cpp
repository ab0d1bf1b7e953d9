#include "settings.h"

namespace luofang {

Controls Controls::defaults()
{
    // Each list goes by `Action`.
    return {
        .keys = {{{"ArrowLeft"},
                  {"ArrowRight"},
                  {"ArrowDown"},
                  {"ArrowUp", "KeyX", "Enter"},
                  {"KeyZ"},
                  {"KeyA"},
                  {"KeyC", "ShiftLeft", "ShiftRight"},
                  {"Space"},
                  {"KeyP"},
                  {"KeyR"},
                  {"Escape"},
                  {"KeyH"},
                  {"Backspace"},
                  {},
                  {"KeyB"}}},
        .duelKeys = {{{{{"KeyA"},
                        {"KeyD"},
                        {"KeyS"},
                        {"KeyW"},
                        {"KeyQ"},
                        {"KeyE"},
                        {"ShiftLeft"},
                        {"Space"}}},
                      {{{"ArrowLeft"},
                        {"ArrowRight"},
                        {"ArrowDown"},
                        {"ArrowUp"},
                        {"Period"},
                        {"Slash"},
                        {"ShiftRight"},
                        {"Enter"}}}}},
        .pad = {{{"dpleft"},
                 {"dpright"},
                 {"dpdown"},
                 {"b"},
                 {"a"},
                 {"y"},
                 {"leftshoulder", "rightshoulder"},
                 {"dpup"},
                 {"start"},
                 {"-righty"},
                 {"back"},
                 {"x"},
                 {"lefttrigger"},
                 {},
                 {"righttrigger"}}},
    };
}

} // namespace luofang
