"""The least that a Streamlit app can do for a click. With `?box`, it has 38 buttons."""

import streamlit as st

if st.button("Click"):
    st.session_state["clicks"] = st.session_state.get("clicks", 0) + 1
st.write(f"{st.session_state.get('clicks', 0)} clicks")
if "box" in st.query_params:
    with st.container(horizontal=True):
        for call in range(37):
            st.button(f"Call {call}")
