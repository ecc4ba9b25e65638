/* The weight of each feature in each score. tools/train/fit.py writes this file. */
#ifndef MIZ_SOLVE_ENDS_WEIGHTS_H
#define MIZ_SOLVE_ENDS_WEIGHTS_H

#include "solve/ends/features.h"
#include "solve/ends/signs.h"

static const double miz_weights[MIZ_FEATURES] = {
    [MIZ_IS_MAZE] = 8.12,        [MIZ_LOOKS_A_MAZE] = 0.97,   [MIZ_GROUND] = 1.50,
    [MIZ_SOLVED_ALONE] = 3.00,   [MIZ_DARK] = -1.24,          [MIZ_UNSURE] = -3.23,
    [MIZ_LOOPS] = -2.92,         [MIZ_RIM_WALK] = -1.53,      [MIZ_REACH] = 0.93,
    [MIZ_NO_ENDS] = -4.03,       [MIZ_ENDS_HIDDEN] = 2.12,    [MIZ_ENDS_PLAIN] = -0.03,
    [MIZ_RIVAL_PAIRS] = 4.50,    [MIZ_GIVEN] = 1.62,          [MIZ_DOORWAYS] = 0.95,
    [MIZ_DOORWAY_DOUBT] = -1.75, [MIZ_DOORWAYS_LEFT] = -0.45, [MIZ_SPARE_ENTRANCES] = -0.33,
    [MIZ_LONGER_WAY_IN] = -0.62, [MIZ_APART] = 3.19,          [MIZ_MARKS] = 0.77,
    [MIZ_MARK_DOUBT] = -2.00,    [MIZ_MARKS_LEFT] = -0.87,    [MIZ_CENTRE] = -1.24,
    [MIZ_CENTRE_DOUBT] = -1.42,  [MIZ_SIGNED_PAIR] = 3.00,    [MIZ_CHAMBER_LEFT] = -0.90,
    [MIZ_DESIGN_LEFT] = -3.00,   [MIZ_CHAMBER_SHUT] = -0.59,  [MIZ_FAR_END] = -3.39,
    [MIZ_BARE_START] = -4.76,    [MIZ_ONE_PATH] = -3.03,      [MIZ_BLIND_ALLEYS] = -0.51,
    [MIZ_STRAIGHT] = -5.00,      [MIZ_BLOCKED] = -2.70,       [MIZ_WALLED_UP] = 0.00,
    [MIZ_FILLS] = 2.97,          [MIZ_KEPT_END] = 2.87,       [MIZ_OFF_THE_PATH] = -4.00,
};

static const double miz_route_weights[MIZ_ROUTE_FEATURES] = {
    [MIZ_ROUTE_IS] = 2.88,     [MIZ_ROUTE_SAFE] = 0.62,   [MIZ_ROUTE_UNSURE] = -0.32,
    [MIZ_ROUTE_INKED] = -0.84, [MIZ_ROUTE_LOOPS] = -6.16,
};

static const double miz_doorway_weights[MIZ_DOOR_FEATURES] = {
    [MIZ_DOOR_IS] = -1.69,     [MIZ_DOOR_HINT] = 0.99,     [MIZ_DOOR_OPENING] = 2.92,
    [MIZ_DOOR_ALONE] = 0.28,   [MIZ_DOOR_MISFIT] = -0.36,  [MIZ_DOOR_CROWD] = -1.91,
    [MIZ_DOOR_INKED] = 0.60,   [MIZ_DOOR_CLIPPED] = -0.56, [MIZ_DOOR_INLAND] = 0.39,
    [MIZ_DOOR_REACH] = 1.23,   [MIZ_DOOR_SIGNED] = 0.33,   [MIZ_DOOR_ROAD] = 2.36,
    [MIZ_DOOR_UNLINED] = 2.17,
};

static const double miz_mark_weights[MIZ_SPOT_FEATURES] = {
    [MIZ_SPOT_IS] = -0.02,    [MIZ_SPOT_HINT] = 1.15,   [MIZ_SPOT_GREY] = 1.00,
    [MIZ_SPOT_COLOUR] = 0.37, [MIZ_SPOT_CROWD] = -1.73, [MIZ_SPOT_VIVID] = 0.99,
    [MIZ_SPOT_RIM] = 0.01,    [MIZ_SPOT_ROOM] = -0.15,
};

static const double miz_centre_weights[MIZ_MIDDLE_FEATURES] = {
    [MIZ_MIDDLE_IS] = 0.50,      [MIZ_MIDDLE_HINT] = 0.57,     [MIZ_MIDDLE_ROOMY] = 1.15,
    [MIZ_MIDDLE_ALONE] = 0.85,   [MIZ_MIDDLE_OFF] = -0.89,     [MIZ_MIDDLE_CHAMBER] = 0.02,
    [MIZ_MIDDLE_CIRCLED] = 2.35, [MIZ_MIDDLE_OBLONGS] = 3.00,  [MIZ_MIDDLE_FURNISHED] = 0.62,
    [MIZ_MIDDLE_STOPS] = 0.29,   [MIZ_MIDDLE_ONE_PATH] = 3.14,
};

#endif
