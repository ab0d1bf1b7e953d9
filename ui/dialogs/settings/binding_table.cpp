#include "binding_table.h"

#include "core/store/settings_store.h"
#include "ui/input/key_labels.h"
#include "ui/input/key_places.h"
#include "ui/input/pad_event.h"
#include "ui/kit/theme.h"
#include "ui/text/names.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace luofang {
namespace {

constexpr int usualSlots = 4;
constexpr int gameKeyCount = allKeys.size();

auto& bindingsOf(auto& controls, BindingSet set)
{
    switch (set) {
    case BindingSet::LeftPlayer: return controls.duelKeys[0];
    case BindingSet::RightPlayer: return controls.duelKeys[1];
    case BindingSet::Pad: return controls.pad;
    case BindingSet::Solo: break;
    }
    return controls.keys;
}

bool isDuel(BindingSet set)
{
    return set == BindingSet::LeftPlayer || set == BindingSet::RightPlayer;
}

} // namespace

BindingTable::BindingTable(SettingsStore& settings, QWidget* parent)
    : QTableWidget(parent), m_settings(settings)
{
    setObjectName("bindings");
    setAccessibleName(tr("Keys and buttons"));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setWordWrap(false);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->setMinimumSectionSize(fontMetrics().height() + 4);
    verticalHeader()->setMinimumWidth(160);
    verticalHeader()->setSectionsClickable(false);
    verticalHeader()->setHighlightSections(false);

    connect(this, &QTableWidget::cellClicked, this, [this] { setCapturing(true); });
    connect(this, &QTableWidget::currentCellChanged, this, [this] { setCapturing(false); });
    connect(&settings, &SettingsStore::changed, this, [this](const Settings& before) {
        if (before.controls != m_settings.get().controls)
            refresh();
    });
}

void BindingTable::showSet(BindingSet set)
{
    m_set = set;
    m_capturing = false;
    refresh();
    setCurrentCell(0, 0);
}

void BindingTable::removeCurrent()
{
    bind({});
}

void BindingTable::resetSet()
{
    const Controls defaults = Controls::defaults();
    m_settings.update(
        [&](Settings& s) { bindingsOf(s.controls, m_set) = bindingsOf(defaults, m_set); });
}

bool BindingTable::event(QEvent* event)
{
    bool taken = false;
    if (event->type() == PadEvent::eventType() && m_capturing) {
        takePad(*static_cast<PadEvent*>(event));
        taken = true;
    }
    switch (event->type()) {
    case QEvent::ShortcutOverride: taken = m_capturing; break;
    case QEvent::KeyPress: taken = takeKey(*static_cast<QKeyEvent*>(event)); break;
    case QEvent::KeyRelease: m_repeats.noteRelease(*static_cast<QKeyEvent*>(event)); break;
    case QEvent::FocusOut: setCapturing(false); break;
    case QEvent::PaletteChange: refresh(); break;
    default: break;
    }
    if (taken)
        event->accept();
    return taken || QTableWidget::event(event);
}

void BindingTable::refresh()
{
    const Bindings& bindings = bindingsOf(m_settings.get().controls, m_set);
    const auto longest = std::ranges::max(bindings, {}, &QStringList::size).size();
    setRowCount(isDuel(m_set) ? gameKeyCount : actionCount);
    setColumnCount(std::max(usualSlots, static_cast<int>(longest)));

    QString conflict;
    QStringList actions;
    for (int row = 0; row < rowCount(); ++row) {
        actions << Names::action(static_cast<Action>(row));
        for (int column = 0; column < columnCount(); ++column) {
            const QString name = bindings[row].value(column);
            const bool isFirstFree = column == bindings[row].size();
            if (!item(row, column))
                setItem(row, column, new QTableWidgetItem);
            QTableWidgetItem& cell = *item(row, column);
            cell.setTextAlignment(Qt::AlignCenter);
            cell.setText(isFirstFree ? "+" : labelOf(name));
            cell.setForeground(isFirstFree ? currentTheme().muted : currentTheme().text);
            cell.setData(Qt::AccessibleTextRole, name.isEmpty() ? tr("Add") : cell.text());
            if (const QStringList rivals = rivalsOf(name, row); !rivals.isEmpty()) {
                if (conflict.isEmpty())
                    conflict = tr("%1 is set for both “%2” and “%3”, and can do only one.")
                                   .arg(cell.text(), actions.last(), rivals.first());
                cell.setText("⚠ " + cell.text());
                cell.setForeground(currentTheme().danger);
            }
        }
    }
    setVerticalHeaderLabels(actions);
    cautionAboutModifiers(bindings);

    if (m_capturing) {
        currentItem()->setText("…");
        const QString prompt = m_set == BindingSet::Pad
                                   ? tr("Press a button or move a stick for “%1”. Esc cancels.")
                               : currentRow() == static_cast<int>(Action::Leave)
                                   ? tr("Press a key for “%1”.")
                                   : tr("Press a key for “%1”. Esc cancels.");
        emit adviceChanged(prompt.arg(actions[currentRow()]), false);
    } else if (!conflict.isEmpty()) {
        emit adviceChanged(conflict, true);
    } else {
        emit adviceChanged(tr("Click a cell or press Enter to set it. Delete clears it."), false);
    }
}

void BindingTable::cautionAboutModifiers(const Bindings& bindings)
{
    const auto bound = [&](const QString& modifier) {
        QStringList labels;
        for (const QStringList& names : bindings) {
            for (const QString& name : names.filter(modifier, Qt::CaseInsensitive))
                labels << keyLabel(name);
        }
        labels.removeDuplicates();
        return labels.join(" / ");
    };
    const QString control = bound("Control");
    QStringList cautions;
    if (!control.isEmpty())
        cautions << tr("With %1 as a game key, shortcuts such as Ctrl+Z play moves instead. Use a "
                       "free Ctrl key, or Alt+Z, Alt+Y, Alt+C and Alt+V to undo, redo, copy and "
                       "paste on the practice board.")
                        .arg(control);
    if (!bound("Shift").isEmpty())
        cautions << tr("Shift is a game key: in shortcuts with Ctrl+Shift, press Ctrl first.");
    emit cautionChanged(cautions.join('\n'), !control.isEmpty());
}

void BindingTable::setCapturing(bool capturing)
{
    capturing = capturing && currentItem();
    if (std::exchange(m_capturing, capturing) != capturing)
        refresh();
}

bool BindingTable::takeKey(const QKeyEvent& event)
{
    const int key = event.key();
    const bool starts = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space;
    const bool clears = key == Qt::Key_Delete || key == Qt::Key_Backspace;
    if (m_repeats.isRepeat(event))
        return m_capturing || starts || clears || key == Qt::Key_Escape;
    if (!m_capturing) {
        if (clears)
            removeCurrent();
        setCapturing(starts);
        return starts || clears;
    }
    const bool cancels = key == Qt::Key_Escape && currentRow() != static_cast<int>(Action::Leave);
    if (cancels || m_set == BindingSet::Pad)
        setCapturing(false);
    else if (const KeyPlace* place = placeOf(event))
        bind(place->name);
    else
        emit adviceChanged(tr("That key belongs to the system. Press another."), true);
    return true;
}

void BindingTable::takePad(const PadEvent& event)
{
    if (event.kind != PadEvent::Kind::Pressed)
        return;
    if (m_set == BindingSet::Pad)
        bind(event.button);
    else
        setCapturing(false);
}

void BindingTable::bind(const QString& name)
{
    setCapturing(false);
    if (!currentItem())
        return;
    m_settings.update([&, row = currentRow(), column = currentColumn()](Settings& settings) {
        QStringList& names = bindingsOf(settings.controls, m_set)[row];
        if (column < names.size())
            names[column] = name;
        else
            names << name;
        names.removeAll(QString());
        names.removeDuplicates();
    });
}

QString BindingTable::labelOf(const QString& name) const
{
    return m_set == BindingSet::Pad ? buttonLabel(name) : keyLabel(name);
}

QStringList BindingTable::rivalsOf(const QString& name, int action) const
{
    QStringList rivals;
    const auto search = [&](BindingSet set, int from, int to, const QString& wording = "%1") {
        for (int other = from; other < to; ++other) {
            const QStringList& names = bindingsOf(m_settings.get().controls, set)[other];
            if ((set != m_set || other != action) && names.contains(name, Qt::CaseInsensitive))
                rivals << wording.arg(Names::action(static_cast<Action>(other)));
        }
    };
    search(m_set, 0, rowCount());
    if (isDuel(m_set)) {
        const bool isLeft = m_set == BindingSet::LeftPlayer;
        search(isLeft ? BindingSet::RightPlayer : BindingSet::LeftPlayer, 0, gameKeyCount,
               tr("%1 (other player)"));
        search(BindingSet::Solo, gameKeyCount, actionCount);
    }
    return rivals;
}

} // namespace luofang
