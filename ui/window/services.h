#pragma once

#include "audio.h"
#include "history.h"
#include "settings_store.h"

namespace luofang {

/// What every part of the window shares. It must outlive the window.
struct Services {
    SettingsStore settings;
    History history{historyPath(), History::Manner::Prompt};
    Audio audio{settings};
};

} // namespace luofang
