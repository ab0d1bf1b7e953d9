#pragma once

#include "core/profile/review_queue.h"
#include "core/store/history.h"
#include "core/store/settings_store.h"
#include "ui/audio/audio.h"

namespace luofang {

/// What every part of the window shares. It must outlive the window.
struct Services {
    SettingsStore settings;
    History history{historyPath(), History::Manner::Prompt};
    Audio audio{settings};
    StoredReviews reviews;
    ReviewQueue reviewQueue{reviews};
};

} // namespace luofang
