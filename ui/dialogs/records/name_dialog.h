#pragma once

#include "core/store/game_record.h"

#include <QDialog>

namespace luofang {

class History;
class SettingsStore;

/// Asks who played a stored game that made the high scores. Accepting names the game and remembers
/// the name; cancelling leaves the game as it was stored.
class NameDialog : public QDialog {
    Q_OBJECT

public:
    NameDialog(History& history, SettingsStore& settings, const GameRecord& record, int place,
               QWidget* parent = nullptr);
};

} // namespace luofang
