// Precompiled, and put before every program that uses the C++ library.
#include <bits/stdc++.h>
#include <gnu.h>
