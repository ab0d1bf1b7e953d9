#pragma once

#include "core/store/settings.h"
#include "ui/input/key_tracker.h"

#include <QTableWidget>

namespace luofang {

class PadEvent;
class SettingsStore;

/// Whose keys or buttons.
enum class BindingSet : std::uint8_t { Solo, LeftPlayer, RightPlayer, Pad };

/// One set of bindings, an action a row. Activating a cell waits for the key or button to put
/// there. A key with two meanings is marked.
class BindingTable : public QTableWidget {
    Q_OBJECT

public:
    explicit BindingTable(SettingsStore& settings, QWidget* parent = nullptr);

    void showSet(BindingSet set);
    void removeCurrent();
    void resetSet();

signals:
    /// What the player should do now, or the conflict that they should mend.
    void adviceChanged(const QString& advice, bool isWarning);
    /// What a modifier among the game keys does to the shortcuts; empty if there is none.
    void cautionChanged(const QString& caution, bool isWarning);

protected:
    bool event(QEvent* event) override;

private:
    void refresh();
    void cautionAboutModifiers(const Bindings& bindings);
    void setCapturing(bool capturing);
    bool takeKey(const QKeyEvent& event);
    void takePad(const PadEvent& event);
    /// An empty name clears the current cell.
    void bind(const QString& name);
    [[nodiscard]] QString labelOf(const QString& name) const;
    /// The other actions that have this key, in words.
    [[nodiscard]] QStringList rivalsOf(const QString& name, int action) const;

    SettingsStore& m_settings;
    BindingSet m_set = BindingSet::Solo;
    bool m_capturing = false;
    RepeatDetector m_repeats;
};

} // namespace luofang
