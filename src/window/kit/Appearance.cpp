#include "window/kit/Appearance.h"

#include "data/storage/Preferences.h"
#include "window/board/Typeface.h"
#include "window/kit/FlatStyle.h"

#include <QApplication>
#include <QFontInfo>
#include <QFontMetrics>
#include <QToolTip>
#include <QWidget>

#include <utility>

namespace fangkuai {
namespace {

QFont applicationFont()
{
    constexpr qreal smallestPoints = 10;
    QFont font = QApplication::font();
    font.setPointSizeF(std::max(font.pointSizeF(), smallestPoints));
#ifndef Q_OS_WIN
    // The family is resolved first, because in a list Qt would skip a Fontconfig alias such as "Sans Serif", and use
    // the Chinese font for English too.
    font.setFamily(QFontInfo(font).family());
#endif
    // Without this list, the system may fall back on a serif face or on Japanese forms of the characters.
    font.setFamilies({font.family(), "Microsoft YaHei UI", "Noto Sans CJK SC", "WenQuanYi Micro Hei"});
    return font;
}

} // namespace

Appearance::Appearance(Preferences& preferences, std::optional<Language> language, QObject* parent)
    : QObject(parent), languageForThisRun_(language), launchedDark_(Theme::systemIsDark()), style_(new FlatStyle)
{
    loadBrushTypeface();
    QApplication::setStyle(style_);
    QApplication::setFont(applicationFont());
    follow(preferences);
    connect(&colourScheme_, &ColourScheme::changed, this, &Appearance::apply);
}

void Appearance::follow(Preferences& preferences)
{
    if (preferences_ != nullptr)
        preferences_->disconnect(this);
    preferences_ = &preferences;
    connect(&preferences, &Preferences::changed, this, &Appearance::apply);
    apply();
}

Language Appearance::language() const
{
    return languageForThisRun_.value_or(preferences_->options().language);
}

void Appearance::chooseLanguage(const Language& language)
{
    languageForThisRun_.reset();
    preferences_->set(&Options::language, language);
    apply();
}

Theme Appearance::themeOf(ThemeChoice choice) const
{
    switch (choice) {
    case ThemeChoice::Dark:
        return Theme::dark();
    case ThemeChoice::Light:
        return Theme::light();
    case ThemeChoice::HighContrast:
        return Theme::highContrast();
    case ThemeChoice::Retro:
        return Theme::retro();
    case ThemeChoice::Handheld:
        return Theme::handheld();
    case ThemeChoice::System:
        break;
    }
    return colourScheme_.isDark().value_or(launchedDark_) ? Theme::dark() : Theme::light();
}

bool Appearance::canShow(const Language& language)
{
    return QFontMetrics(QApplication::font()).inFont(QChar(language.letter));
}

void Appearance::apply()
{
    const Options& options = preferences_->options();
    Theme theme = themeOf(options.theme);
    theme.patterns = options.patterns;
    theme.blockStyle = options.blockStyle;
    if (options.colourBlind)
        theme.useColourBlindPieces();
    if (std::exchange(theme_, theme) != theme) {
        style_->setBrushed(theme.isGlazed());
        QApplication::setPalette(theme.palette());
        QToolTip::setPalette(theme.palette());
        // Qt repaints only for a new palette, which says nothing of how the pieces look.
        for (QWidget* widget : QApplication::allWidgets())
            widget->update();
        emit themeChanged();
    }

    const Language wanted = resolved(language());
    languageWithoutFont_ = wanted == allLanguages().front() || canShow(wanted) ? std::nullopt : std::optional(wanted);
    translations_.use(languageWithoutFont_ ? allLanguages().front() : wanted);
    emit changed();
}

} // namespace fangkuai

#include "moc_Appearance.cpp"
