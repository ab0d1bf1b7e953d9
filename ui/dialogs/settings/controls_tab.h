#pragma once

#include <QWidget>

namespace luofang {

class SettingsStore;

/// The settings dialog's tab for keys and pad buttons.
class ControlsTab : public QWidget {
    Q_OBJECT

public:
    explicit ControlsTab(SettingsStore& settings, QWidget* parent = nullptr);
};

} // namespace luofang
