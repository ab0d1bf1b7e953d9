#pragma once

#include <QDialog>

class QDialogButtonBox;
class QTabWidget;

namespace luofang {

class Audio;
class SettingsStore;

/// Edits the settings. Each change goes to the store at once; whoever listens to the store applies
/// it, the theme and the language included.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(SettingsStore& settings, Audio& audio, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// The tabs keep nothing of their own, so a new language simply gets new ones.
    void buildTabs();
    void previewMusic();

    SettingsStore& m_settings;
    Audio& m_audio;
    QTabWidget* m_tabs;
    QDialogButtonBox* m_buttons = nullptr;
};

} // namespace luofang
