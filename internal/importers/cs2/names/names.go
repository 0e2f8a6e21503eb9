// Package names gives CS2's weapons and hit groups the names that its profile and baseline use.
package names

import "strings"

// items gives the profile's name for each of the game's item definitions.
var items = [...]string{
	1: "deagle", 2: "elite", 3: "fiveseven", 4: "glock", 7: "ak47", 8: "aug", 9: "awp", 10: "famas", 11: "g3sg1",
	13: "galilar", 14: "m249", 16: "m4a1", 17: "mac10", 19: "p90", 23: "mp5sd", 24: "ump45", 25: "xm1014", 26: "bizon",
	27: "mag7", 28: "negev", 29: "sawedoff", 30: "tec9", 31: "taser", 32: "hkp2000", 33: "mp7", 34: "mp9", 35: "nova",
	36: "p250", 38: "scar20", 39: "sg556", 40: "ssg08", 41: knife, 42: knife, 43: "flashbang", 44: "hegrenade",
	45: "smokegrenade", 46: "molotov", 47: "decoy", 48: "incgrenade", 49: "c4", 57: "healthshot", 59: knife,
	60: "m4a1_silencer", 61: "usp_silencer", 63: "cz75a", 64: "revolver",
}

const (
	knife = "knife"
	// The knives that players buy are numbered from 500.
	firstKnife, lastKnife = 500, 599
)

// Item returns "" for an item that is not known.
func Item(item int64) string {
	switch {
	case item >= firstKnife && item <= lastKnife:
		return knife
	case item >= 0 && item < int64(len(items)):
		return items[item]
	}
	return ""
}

// Weapon returns the profile's name for the weapon of an event.
func Weapon(text string) string {
	if strings.Contains(text, knife) || strings.Contains(text, "bayonet") {
		return knife
	}
	return strings.TrimPrefix(text, "weapon_")
}

var hitgroups = [...]string{"generic", "head", "chest", "stomach", "left_arm", "right_arm", "left_leg", "right_leg", "neck"}

// Hitgroup names the game's number for a part of the body.
func Hitgroup(number int) string {
	if number < 0 || number >= len(hitgroups) {
		number = 0
	}
	return hitgroups[number]
}
