#pragma once

#include <QDialog>

namespace luofang {

class Audio;
class SettingsStore;

/// Edits the settings. Each change goes to the store at once; whoever listens to the store applies
/// it, the theme and the language included.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(SettingsStore& settings, Audio& audio, QWidget* parent = nullptr);
};

} // namespace luofang
