#include "settings_dialog.h"

#include "controls_tab.h"
#include "settings_tabs.h"
#include "ui/audio/audio.h"
#include "ui/kit/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QTabWidget>

namespace luofang {

SettingsDialog::SettingsDialog(SettingsStore& settings, Audio& audio, QWidget* parent)
    : QDialog(parent), m_settings(settings), m_audio(audio), m_tabs(new QTabWidget)
{
    setObjectName("settingsDialog");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->setSpacing(12);
    layout->addWidget(m_tabs);

    whenTranslated(this, [this] { buildTabs(); });
    connect(m_tabs, &QTabWidget::currentChanged, this, &SettingsDialog::previewMusic);
    m_tabs->setFocus();
    resize(780, 560);
}

void SettingsDialog::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    previewMusic();
}

void SettingsDialog::hideEvent(QHideEvent* event)
{
    QDialog::hideEvent(event);
    m_audio.setMusicRunning(false);
}

void SettingsDialog::buildTabs()
{
    setWindowTitle(tr("Settings"));
    m_tabs->setAccessibleName(tr("Sections"));
    const QSignalBlocker quiet(m_tabs);
    const int current = std::max(0, m_tabs->currentIndex());
    const QString focused = focusWidget() ? focusWidget()->objectName() : QString();
    while (QWidget* old = m_tabs->widget(0)) {
        old->setParent(nullptr);
        old->deleteLater();
    }
    m_tabs->addTab(SettingsTabs::handling(m_settings, m_audio), tr("Handling"));
    m_tabs->addTab(new ControlsTab(m_settings), tr("Controls"));
    m_tabs->addTab(SettingsTabs::look(m_settings), tr("Look"));
    m_tabs->addTab(SettingsTabs::well(m_settings), tr("The well"));
    m_tabs->addTab(SettingsTabs::games(m_settings), tr("Games"));
    m_tabs->addTab(SettingsTabs::soundAndLanguage(m_settings, m_audio), tr("Sound and language"));
    m_tabs->setCurrentIndex(current);

    // Made anew, it stays last in the tab order.
    delete m_buttons;
    m_buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    layout()->addWidget(m_buttons);
    if (auto* again = focused.isEmpty() ? nullptr : findChild<QWidget*>(focused))
        again->setFocus();
}

void SettingsDialog::previewMusic()
{
    m_audio.setMusicRunning(isVisible() && m_tabs->currentIndex() == m_tabs->count() - 1);
}

} // namespace luofang
