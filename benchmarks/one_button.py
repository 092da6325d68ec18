"""The least that a Streamlit app can do for a click: the yardstick of `clicks`."""

import streamlit as st

if st.button("Click"):
    st.session_state["clicks"] = st.session_state.get("clicks", 0) + 1
st.write(f"{st.session_state.get('clicks', 0)} clicks")
