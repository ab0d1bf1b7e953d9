#pragma once

#include <QWidget>

namespace luofang {

class SettingsStore;

/// Both players' keys, and the pad's buttons, as the settings have them.
class DuelKeyTable : public QWidget {
    Q_OBJECT

public:
    explicit DuelKeyTable(SettingsStore& settings, QWidget* parent = nullptr);
};

} // namespace luofang
